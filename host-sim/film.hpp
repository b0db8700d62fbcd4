// A film: a folder with one PNG for each frame, 00000.png onwards.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "vdp/frame.hpp"

namespace msx2kit::sim {

std::filesystem::path film_frame_name(int number);

/// The folder's earlier film stays as it was until `finish`, which replaces all of it and touches nothing else.
class FilmWriter {
public:
    explicit FilmWriter(const std::filesystem::path& folder);
    ~FilmWriter();
    FilmWriter(const FilmWriter&) = delete;
    FilmWriter& operator=(const FilmWriter&) = delete;

    /// Throws Error if the frame's name is taken by a file that is no frame.
    void add(const vdp::Frame& frame);
    void finish();

private:
    std::filesystem::path folder_;
    std::filesystem::path unfinished_;
    int count_ = 0;
    vdp::Frame last_;
    std::vector<std::uint8_t> last_png_;
};

}  // namespace msx2kit::sim
