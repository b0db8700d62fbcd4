#include "host-sim/film.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <charconv>
#include <cstring>
#include <fstream>
#include <string>

#include "asmgen/diagnostic.hpp"
#include "host-sim/png.hpp"

namespace msx2kit::sim {
namespace fs = std::filesystem;
namespace {

bool is_frame_from(int first, const fs::path& file) {
    const std::string name = file.filename().string();
    int number = -1;
    std::from_chars(name.data(), name.data() + name.size(), number);
    return number >= first && name == film_frame_name(number) && is_frame_png(file);
}

}  // namespace

fs::path film_frame_name(int number) {
    return fmt::format("{:05}.png", number);
}

FilmWriter::FilmWriter(const fs::path& folder) : folder_(folder), unfinished_(folder / ".msx2kit-unfinished-film") {
    std::error_code failure;
    fs::create_directories(unfinished_, failure);
    if (failure)
        throw Error({folder}, "cannot write a film here: " + failure.message(), "name a folder that you can write to");
}

FilmWriter::~FilmWriter() {
    std::error_code ignored;
    fs::remove_all(unfinished_, ignored);
}

void FilmWriter::add(const vdp::Frame& frame) {
    const fs::path name = film_frame_name(count_);
    if (fs::exists(folder_ / name) && !is_frame_png(folder_ / name))
        throw Error({folder_ / name}, "the film would replace this file, which is not a frame of an earlier film",
                    "move the file, or write the film to another folder");
    if (last_png_.empty() || frame != last_) {
        last_ = frame;
        last_png_ = encode_png(frame.pixels, vdp::Frame::width);
    }
    std::ofstream file(unfinished_ / name, std::ios::binary);
    file.write(reinterpret_cast<const char*>(last_png_.data()), std::ssize(last_png_));
    if (!file.flush())
        throw Error({folder_ / name}, std::string("cannot write this frame: ") + std::strerror(errno),
                    "check that the folder can be written and has room");
    ++count_;
}

void FilmWriter::finish() {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_))
        if (is_frame_from(count_, entry.path())) fs::remove(entry.path());
    for (int number = 0; number < count_; ++number)
        fs::rename(unfinished_ / film_frame_name(number), folder_ / film_frame_name(number));
}

}  // namespace msx2kit::sim
