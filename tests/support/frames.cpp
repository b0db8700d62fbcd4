#include "tests/support/frames.hpp"

#include <fmt/core.h>

#include "host-sim/film.hpp"
#include "host-sim/png.hpp"

namespace msx2kit::test {

std::string difference(const vdp::Frame& one, const vdp::Frame& other) {
    if (one == other) return "";
    int count = 0, first = -1, last = 0;
    for (int at = 0; at < std::ssize(one.pixels); ++at) {
        if (one.pixels[at] == other.pixels[at]) continue;
        if (count++ == 0) first = at;
        last = at;
    }
    constexpr int width = vdp::Frame::width;
    return fmt::format("{} pixels differ, from ({}, {}), which is {:03o} and {:03o}, to ({}, {})", count, first % width,
                       first / width, one.pixels[first], other.pixels[first], last % width, last / width);
}

vdp::Frame film_frame(const std::filesystem::path& film, int number) {
    return sim::read_png(film / sim::film_frame_name(number));
}

}  // namespace msx2kit::test
