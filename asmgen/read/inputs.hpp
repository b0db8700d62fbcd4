// Reads a project's files, and remembers which, for make and for live reloading.
#pragma once

#include <limits>
#include <map>
#include <set>
#include <string_view>

#include "asmgen/read/images/reel.hpp"

namespace msx2kit::asmgen {

constexpr std::size_t max_map_file_size = std::size_t{16} << 20;

class Inputs {
public:
    /// These throw Error.
    std::string read(const NamedFile& file, std::size_t limit);
    /// Of any kind; of an animated file, the first frame.
    Image read_png(const NamedFile& file);
    Reel read_frames(const NamedFile& file, std::size_t most = std::numeric_limits<std::size_t>::max());

    /// For a file that may not be there, or that a later step reads.
    void watch(const std::filesystem::path& file) { files_.insert(file); }
    std::vector<std::filesystem::path> files() const { return {files_.begin(), files_.end()}; }

private:
    std::set<std::filesystem::path> files_;
    std::map<std::filesystem::path, Image> images_;  // a tileset is read by each of its maps
    std::int64_t kept_pixels_ = 0;
};

/// `name` as the file at `place` means it: relative to that file, with either kind of slash.
NamedFile file_named_at(const Place& place, std::string name);

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);

}  // namespace msx2kit::asmgen
