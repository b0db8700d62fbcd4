#include "host-sim/workbench/file_watch.hpp"

#include <algorithm>

namespace msx2kit::sim {
namespace fs = std::filesystem;

FileWatch::Stamp FileWatch::stamp_of(const fs::path& file) {
    std::error_code missing;  // gives a stamp of its own
    return {fs::last_write_time(file, missing), fs::file_size(file, missing)};
}

void FileWatch::add(std::span<const fs::path> files, fs::file_time_type read_at) {
    for (const fs::path& file : files) {
        const Stamp stamp = stamp_of(file);
        stamps_.try_emplace(file, stamp.written >= read_at ? Stamp{} : stamp);
    }
}

void FileWatch::keep_only(std::span<const fs::path> files) {
    std::erase_if(stamps_, [&](const auto& entry) { return std::ranges::find(files, entry.first) == files.end(); });
}

bool FileWatch::poll(Clock::time_point now) {
    for (auto& [file, known] : stamps_) {
        const Stamp stamp = stamp_of(file);
        if (stamp != known) last_change_ = now;
        known = stamp;
    }
    return last_change_.has_value();
}

bool FileWatch::saved(Clock::time_point now) {
    poll(now);
    if (!last_change_ || now - *last_change_ < quiet_time) return false;
    last_change_.reset();
    return true;
}

}  // namespace msx2kit::sim
