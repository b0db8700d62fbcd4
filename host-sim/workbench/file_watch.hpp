// Notices saved files by polling their names, which works with any editor, file system and platform.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>

namespace msx2kit::sim {

using Clock = std::chrono::steady_clock;

class FileWatch {
public:
    /// How long files must stay as they are to count as saved.
    static constexpr std::chrono::milliseconds quiet_time{30};

    /// Watches these files too; they need not exist. One written since `read_at` counts as changed.
    void add(std::span<const std::filesystem::path> files, std::filesystem::file_time_type read_at);
    void keep_only(std::span<const std::filesystem::path> files);

    /// Whether a file has changed since `saved` was last true.
    bool poll(Clock::time_point now);
    /// True once for each burst of changes, when it is over.
    bool saved(Clock::time_point now);

private:
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size;
        bool operator==(const Stamp&) const = default;
    };
    static Stamp stamp_of(const std::filesystem::path& file);

    std::map<std::filesystem::path, Stamp> stamps_;
    std::optional<Clock::time_point> last_change_;
};

}  // namespace msx2kit::sim
