// A random status bar with a field of each kind, and the pixels that it must show, worked out the plain way.
#pragma once

#include <array>
#include <deque>
#include <filesystem>
#include <string>
#include <vector>

#include "vdp/frame.hpp"

namespace msx2kit::test {

class BarCase {
public:
    enum Field { score, lives, place, weapon, boss, hearts, face, field_count };
    static constexpr int width = 240, height = 16;
    /// In a frame. The view is ten lines higher than without a bar.
    static constexpr int left = 40, top = 210, view_lift = 10;
    using Pixels = std::array<std::uint8_t, width * height>;  // indices into `colours`

    /// They are 0xRRGGBB, 2 to 15 of them.
    BarCase(std::vector<std::uint32_t> colours, unsigned seed);
    /// Writes the images, and returns the project file's part.
    std::string write(const std::filesystem::path& folder) const;

    /// As bar_set and bar_print.
    void set(int field, int value);
    void print(int field, const std::string& letters);
    Pixels pixels() const;

    /// A frame may show each number, letter, icon and piece of a gauge as any one of `recent` has it. This gives what
    /// `frame` shows where that is so, and the last of `recent` elsewhere. A shake has `moved` it by so many pixels.
    static Pixels nearest(const std::deque<Pixels>& recent, const vdp::Frame& frame, const vdp::Colour* colours,
                          int moved = 0);
    static void paint(const Pixels& pixels, vdp::Frame& frame, const vdp::Colour* colours, int moved = 0);

private:
    struct Strip {
        int width = 0, height = 0, frames = 0;
        std::vector<std::uint8_t> pixels;
    };
    void stamp(Pixels& pixels, const Strip& strip, int frame, int x, int y, int columns = width) const;

    std::vector<std::uint32_t> colours_;  // and a last one that is transparent
    Strip image_, digits_, letters_, gauge_, hearts_, faces_;
    std::array<int, field_count> values_{};
    std::string place_;
};

}  // namespace msx2kit::test
