#include "vdp/sprite_unit.hpp"

#include <algorithm>
#include <bit>

namespace msx2kit::vdp {
namespace {

constexpr int table_sprites = 32;
enum Field { y_field, x_field, pattern_field, colour_field };
constexpr int early_clock = 0x80, join_bit = 0x40, ignore_collision = 0x20;  // EC, CC, IC

/// Where the sprite tables are under the present settings.
class Tables {
public:
    explicit Tables(const Settings& settings)
        : mode2(sprite_mode(settings.mode) == 2),
          interleaved(is_interleaved(settings.mode)),
          large(settings.large_sprites()),
          magnified(settings.magnified_sprites()),
          attributes_(settings.sprite_attributes(mode2 ? 10 : 7)),
          patterns_(settings.sprite_patterns()) {}

    std::uint32_t attribute(int sprite, Field field) const {
        return Vram::physical(attributes_.at((mode2 ? 0x200 : 0) + sprite * 4 + field), interleaved);
    }
    std::uint32_t colour(int sprite, int row) const {
        return mode2 ? Vram::physical(attributes_.at(sprite * 16 + row), interleaved) : attribute(sprite, colour_field);
    }
    std::uint32_t pattern(int number, int row) const {
        return Vram::physical(patterns_.at((large ? number & 0xFC : number) * 8 + row), interleaved);
    }
    int size() const { return 8 << large << magnified; }
    int end_marker() const { return mode2 ? 216 : 208; }
    std::size_t line_limit() const { return mode2 ? 8 : 4; }

    const bool mode2, interleaved, large, magnified;

private:
    Table attributes_, patterns_;
};

/// Each of 16 bits twice.
std::uint32_t magnify(std::uint32_t bits) {
    bits = (bits | bits << 8) & 0x00FF00FF;
    bits = (bits | bits << 4) & 0x0F0F0F0F;
    bits = (bits | bits << 2) & 0x33333333;
    bits = (bits | bits << 1) & 0x55555555;
    return bits | bits << 1;
}

SpriteRow fetch_row(int sprite, int table_line, const Tables& tables, bool colour0_solid, Vram& vram) {
    const auto read = [&](std::uint32_t address) { return vram.read(address, Fault::Kind::displayed_unwritten); };
    const int row = ((table_line - read(tables.attribute(sprite, y_field))) & 0xFF) >> tables.magnified;
    const int number = read(tables.attribute(sprite, pattern_field));
    const std::uint32_t bits =
        read(tables.pattern(number, row)) << 8 | (tables.large ? read(tables.pattern(number, row + 16)) : 0);
    const int colour = read(tables.colour(sprite, row));
    const int flags = tables.mode2 ? colour : 0;
    return {.x = read(tables.attribute(sprite, x_field)) - (colour & early_clock ? 32 : 0),
            .pixels = tables.magnified ? magnify(bits) : bits << 16,
            .colour = static_cast<std::uint8_t>(colour & 0x0F),
            .joins_previous = (flags & join_bit) != 0,
            .collides = !(flags & (join_bit | ignore_collision)) && (colour0_solid || (colour & 0x0F) != 0)};
}

}  // namespace

void SpriteUnit::scan(int line, const Settings& settings, bool frame_flag, Vram& vram) {
    const Tables tables(settings);
    sort_into_lines(&vram.bytes()[tables.attribute(0, y_field)], tables.interleaved ? 2 : 4, tables.size(),
                    tables.end_marker());
    // An end marker that is only there by chance is a fault too.
    if (vram.watching() && line == 0)
        for (int sprite = 0; sprite < std::min(sprite_count_ + 1, table_sprites); ++sprite)
            vram.read(tables.attribute(sprite, y_field), Fault::Kind::displayed_unwritten);

    const int table_line = (line - 1 + settings.scroll()) & 0xFF;
    std::uint32_t waiting = by_line_[table_line];
    for (row_count_ = 0; waiting != 0 && row_count_ < tables.line_limit(); waiting &= waiting - 1)
        rows_[row_count_++] = fetch_row(std::countr_zero(waiting), table_line, tables, settings.colour0_solid(), vram);
    if (line >= 0 && line < std::ssize(lines_)) lines_[line] = {by_line_[table_line] & ~waiting, waiting};

    if (!overflow_) {
        overflow_ = waiting != 0 && !frame_flag;
        number_ = overflow_ ? std::countr_zero(waiting) : std::min(sprite_count_, table_sprites - 1);
    }
    if (!collision_ && row_count_ > 1) find_collision(line);
}

void SpriteUnit::sort_into_lines(const std::uint8_t* attributes, int stride, int height, int end_marker) {
    const std::span table(attributes, table_sprites * stride);
    const std::array settings{stride, height, end_marker};
    if (settings == sorted_settings_ && std::equal(attributes, attributes + table.size(), sorted_attributes_.data()))
        return;
    sorted_settings_ = settings;
    std::ranges::copy(table, sorted_attributes_.begin());

    by_line_.fill(0);
    for (sprite_count_ = 0; sprite_count_ < table_sprites; ++sprite_count_) {
        const int y = table[sprite_count_ * stride];
        if (y == end_marker) break;
        for (int row = 0; row < height; ++row) by_line_[(y + row) & 0xFF] |= 1U << sprite_count_;
    }
}

void SpriteUnit::find_collision(int line) {
    constexpr int screen_width = 256;
    int leftmost = screen_width;
    for (std::size_t back = 1; back < row_count_; ++back) {
        if (!rows_[back].collides) continue;
        const int left = std::max(rows_[back].x, 0);
        for (const SpriteRow& front : rows().first(back)) {
            const std::uint32_t shared = rows_[back].pixels_from(left) & front.pixels_from(left);
            if (front.collides && shared != 0) leftmost = std::min(leftmost, left + std::countl_zero(shared));
        }
    }
    if (leftmost == screen_width) return;
    collision_ = true;
    collision_x_ = leftmost + 12;
    collision_y_ = line - 1 + 8;
}

void SpriteUnit::end_frame(int picture_lines) {
    last_frame_lines_.assign(lines_.begin(), lines_.begin() + picture_lines);
    lines_.fill({});
}

std::vector<Sprite> SpriteUnit::list(const Settings& settings, const Vram& vram) {
    std::vector<Sprite> sprites;
    if (sprite_mode(settings.mode) == 0) return sprites;
    const Tables tables(settings);
    for (int sprite = 0; sprite < table_sprites; ++sprite) {
        const int y = vram.peek(tables.attribute(sprite, y_field));
        if (y == tables.end_marker()) break;
        const int top = (y + 1 - settings.scroll()) & 0xFF;
        const int colour = vram.peek(tables.colour(sprite, 0));
        sprites.push_back({.x = vram.peek(tables.attribute(sprite, x_field)) - (colour & early_clock ? 32 : 0),
                           .y = top + tables.size() > 256 ? top - 256 : top,
                           .size = tables.size(),
                           .pattern = vram.peek(tables.attribute(sprite, pattern_field)),
                           .colour = colour & 0x0F});
    }
    return sprites;
}

}  // namespace msx2kit::vdp
