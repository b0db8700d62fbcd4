// Finds the sprites of each line, with the line limit and collisions.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "vdp/inspection.hpp"
#include "vdp/settings.hpp"
#include "vdp/vram.hpp"

namespace msx2kit::vdp {

/// The part of a sprite that falls on one line.
struct SpriteRow {
    int x;
    /// Bit 31 is at `x`.
    std::uint32_t pixels;
    std::uint8_t colour;
    bool joins_previous;  // CC
    bool collides;

    /// Its pixels as seen from `left`, with bit 31 there.
    std::uint32_t pixels_from(int left) const {
        const int distance = x - left;
        if (distance <= -32 || distance >= 32) return 0;
        return distance < 0 ? pixels << -distance : pixels >> distance;
    }
};

class SpriteUnit {
public:
    /// Prepares screen line `line`, as the chip does during the line above.
    void scan(int line, const Settings& settings, bool frame_flag, Vram& vram);
    void skip_line() { row_count_ = 0; }
    /// Front to back.
    std::span<const SpriteRow> rows() const { return {rows_.data(), row_count_}; }

    /// 5S, C and the sprite number of S#0.
    std::uint8_t status() const { return overflow_ << 6 | collision_ << 5 | number_; }
    int collision_x() const { return collision_x_; }
    int collision_y() const { return collision_y_; }
    void clear_flags() { overflow_ = collision_ = false; }
    void clear_collision_place() { collision_x_ = collision_y_ = 0; }

    void end_frame(int picture_lines);
    std::span<const LineSprites> last_frame_lines() const { return last_frame_lines_; }
    static std::vector<Sprite> list(const Settings& settings, const Vram& vram);

private:
    void sort_into_lines(const std::uint8_t* attributes, int stride, int height, int end_marker);
    void find_collision(int line);

    std::array<SpriteRow, 8> rows_{};
    std::size_t row_count_ = 0;

    bool overflow_ = false, collision_ = false;
    int number_ = 0;
    int collision_x_ = 0, collision_y_ = 0;

    /// The sprites on each of the 256 lines, kept while the table and the settings it was made from are unchanged.
    std::array<std::uint32_t, 256> by_line_{};
    int sprite_count_ = 0;
    std::array<std::uint8_t, 128> sorted_attributes_{};
    std::array<int, 3> sorted_settings_{};

    std::array<LineSprites, 212> lines_{};
    std::vector<LineSprites> last_frame_lines_;
};

}  // namespace msx2kit::vdp
