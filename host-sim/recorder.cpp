#include "host-sim/recorder.hpp"

#include <fstream>
#include <string>

#include "asmgen/files.hpp"

namespace msx2kit::sim {
namespace fs = std::filesystem;
namespace {

bool is_gif_or_nothing(const fs::path& file) {
    if (!fs::exists(file)) return true;
    if (!fs::is_regular_file(file)) return false;
    std::string start(4, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), 4);
    return start == "GIF8" || fs::is_empty(file);
}

}  // namespace

Recorder::Recorder(const fs::path& film, const fs::path& gif) : gif_file_(gif) {
    if (!gif.empty()) {
        if (!is_gif_or_nothing(gif))
            throw Error({gif}, "the GIF would replace this, which is not a GIF", "give --gif another name");
        gif_.emplace();
    }
    if (!film.empty()) film_.emplace(film);
}

void Recorder::add(const vdp::Frame& frame, double seconds) {
    if (film_) film_->add(frame);
    if (gif_) gif_->add(frame, seconds);
}

void Recorder::finish() {
    if (gif_ && !gif_->empty()) asmgen::write_if_changed(gif_file_, gif_->finish());
    if (film_) film_->finish();
}

}  // namespace msx2kit::sim
