// A film: a folder with one PNG for each frame, 00000.png onwards.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "asmgen/janitor.hpp"
#include "vdp/frame.hpp"

namespace msx2kit::sim {

std::filesystem::path film_frame_name(int number);

/// The folder's earlier film stays as it was until `finish`, which replaces all of it and touches nothing else.
class FilmWriter {
public:
    explicit FilmWriter(const std::filesystem::path& folder);

    /// Throws Error if the frame's name is taken by a file that is not a frame as msx2kit wrote it.
    void add(const vdp::Frame& frame);
    void finish();

private:
    bool is_own_frame(const std::filesystem::path& file);

    std::filesystem::path folder_;
    asmgen::TemporaryPath unfinished_;
    int count_ = 0;
    vdp::Frame last_;
    std::vector<std::uint8_t> last_png_;
    std::string known_png_;  // the last file that is_own_frame passed
};

}  // namespace msx2kit::sim
