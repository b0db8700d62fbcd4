#include "host-sim/film.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <string>

#include "asmgen/files.hpp"
#include "host-sim/png.hpp"

namespace msx2kit::sim {
namespace fs = std::filesystem;

fs::path film_frame_name(int number) {
    return fmt::format("{:05}.png", number);
}

FilmWriter::FilmWriter(const fs::path& folder)
    : folder_(folder), unfinished_(folder / asmgen::unused_name(".msx2kit-", ".part")) {
    std::error_code failure;
    fs::create_directories(unfinished_.path(), failure);
    if (failure)
        throw Error({folder}, "cannot write a film here: " + failure.message(), "name a folder that you can write to");
}

/// A film has no list of its files. Another program's PNG, or a frame that was edited, is told by its bytes.
bool FilmWriter::is_own_frame(const fs::path& file) {
    if (!is_frame_png(file)) return false;
    std::string png = asmgen::read_file(file);
    const auto equals = [&](const std::vector<std::uint8_t>& bytes) {
        return std::ranges::equal(png, bytes, {}, [](char letter) { return static_cast<std::uint8_t>(letter); });
    };
    try {
        if (png != known_png_ && !equals(last_png_) && !equals(encode_png(read_png(file).pixels, vdp::Frame::width)) &&
            !equals(encode_png(read_png_exactly(file))))
            return false;
    } catch (const Error&) {
        return false;
    }
    known_png_ = std::move(png);
    return true;
}

void FilmWriter::add(const vdp::Frame& frame) {
    const fs::path name = film_frame_name(count_);
    if (last_png_.empty() || frame != last_ || frame.wide_pixels != last_.wide_pixels) {
        last_ = frame;
        last_png_ = encode_png(frame);
    }
    if (fs::exists(folder_ / name) && !is_own_frame(folder_ / name))
        throw Error({folder_ / name}, "the film would replace this file, which is not a frame as msx2kit wrote it",
                    "move the file, or write the film to another folder");
    std::ofstream file(unfinished_.path() / name, std::ios::binary);
    file.write(reinterpret_cast<const char*>(last_png_.data()), std::ssize(last_png_));
    if (!file.flush())
        throw Error({folder_ / name}, std::string("cannot write this frame: ") + std::strerror(errno),
                    "check that the folder can be written and has room");
    ++count_;
}

void FilmWriter::finish() {
    // The earlier film ends at the first gap. A frame beyond that was put there by someone else.
    for (int number = count_; fs::exists(folder_ / film_frame_name(number)); ++number)
        if (is_own_frame(folder_ / film_frame_name(number))) fs::remove(folder_ / film_frame_name(number));
    for (int number = 0; number < count_; ++number)
        fs::rename(unfinished_.path() / film_frame_name(number), folder_ / film_frame_name(number));
}

}  // namespace msx2kit::sim
