#include "asmgen/fit/character_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "asmgen/fit/illustration.hpp"
#include "asmgen/fit/sprite_colours.hpp"
#include "asmgen/text/builtin_font.hpp"

namespace msx2kit::asmgen {
namespace {

struct FrameRow {
    std::string label;
    std::vector<int> frames;
};

/// The walk, and then each animation, by direction where they differ.
std::vector<FrameRow> frame_rows(const Sheet& plan) {
    constexpr std::size_t most_rows = 100, most_frames = 32;
    std::vector<FrameRow> rows;
    for (int direction = 0; direction < plan.directions; ++direction) {
        std::vector<int> frames(plan.frames_a_direction);
        std::iota(frames.begin(), frames.end(), direction * plan.frames_a_direction);
        rows.push_back(
            {std::string(plan.directions == 1 ? "any way" : sheet_files::direction_names[direction]), frames});
    }
    for (const Animation& animation : plan.animations) {
        const auto& poses = animation.poses;
        for (std::size_t direction = 0; direction < poses.size() && rows.size() < most_rows; ++direction) {
            std::vector<std::string_view> ways;
            for (std::size_t other = 0; other < poses.size(); ++other)
                if (poses[other] == poses[direction]) ways.push_back(sheet_files::direction_names[other]);
            if (ways.front() != sheet_files::direction_names[direction]) continue;
            FrameRow& row = rows.emplace_back(
                FrameRow{ways.size() == poses.size() ? animation.name
                                                     : fmt::format("{} {}", animation.name, fmt::join(ways, ", "))});
            for (const Pose& pose : poses[direction])
                if (row.frames.size() < most_frames) row.frames.push_back(pose.frame);
        }
    }
    return rows;
}

/// With its baseline's left end at `at`.
void write_label(Image& image, std::string_view text, Point at) {
    static const Glyphs glyphs = builtin_font();
    for (const unsigned char letter : text) {
        const Glyph& glyph = glyphs.at(letter >= ' ' && letter <= '~' ? letter : U'?');
        for (const Point ink : glyph.ink)
            if (image.holds({at.x + ink.x, at.y + ink.y, 1, 1}))
                image.at(at.x + ink.x, at.y + ink.y) = opaque(0xFFFFFF);
        at.x += glyph.width;
    }
}

/// Under each frame is its number in the sheet.
Image labelled_frames(const Character& character) {
    constexpr int zoom = 2, gap = 4, text_height = 12, least_width = 128;
    const std::vector<FrameRow> rows = frame_rows(character.source.plan);
    const Image& first = character.source.frames.front().image;
    const Point size{zoom * first.width, zoom * first.height}, pitch{size.x + gap, size.y + 2 * text_height + gap};
    std::size_t longest = 0;
    for (const FrameRow& row : rows) longest = std::max(longest, row.frames.size());
    Image picture = filled_image(std::max(least_width, gap + pitch.x * static_cast<int>(longest)),
                                 pitch.y * static_cast<int>(rows.size()), opaque(0x303038));
    const Image ground = filled_image(size.x, size.y, opaque(0x788890));
    for (Point at{gap, text_height + 2}; const FrameRow& row : rows) {
        write_label(picture, row.label, {at.x, at.y - gap});
        for (const int number : row.frames) {
            const SourceSheet::Frame& frame = character.source.frames[number];
            draw(picture, ground, at.x, at.y);
            draw(picture, resize(frame.image, size.x, size.y), at.x, at.y);
            write_label(picture, std::to_string(frame.cell), {at.x, at.y + size.y + text_height - 3});
            at.x += pitch.x;
        }
        at = {gap, at.y + pitch.y};
    }
    return picture;
}

struct SpriteCount {
    int on_a_line = 0, in_all = 0;
    bool operator==(const SpriteCount&) const = default;
};

SpriteCount count_sprites(const Sheet& sheet) {
    std::vector<int> layers(sheet.parts_a_frame());
    for (std::size_t part = 0; part < layers.size(); ++part) layers[part] = static_cast<int>(sheet.parts[part].size());
    return {widest_line(layers, sheet.parts_across), std::reduce(layers.begin(), layers.end())};
}

std::string describe_sprites(std::span<const SpriteCount> on_maps) {
    if (on_maps.empty()) return "it is on no map";
    const auto [least, most] = std::ranges::minmax(on_maps, {}, [](SpriteCount count) {
        return std::pair{count.on_a_line, count.in_all};
    });
    if (most.in_all == 0) return "it is blank, and takes no sprite";
    const int fitting = sprites_a_line / most.on_a_line;
    return fmt::format("{}{} sprite{}{}, so {} fit{} on a line", least == most ? "" : "up to ", most.in_all,
                       most.in_all == 1 ? "" : "s",
                       most.in_all == most.on_a_line ? "" : fmt::format(", {} of them side by side", most.on_a_line),
                       fitting, fitting == 1 ? "s" : "");
}

/// As the chip shows it.
Image shown_frame(const Sheet& sheet, int frame, const Palette& palette) {
    Image image = filled_image(sheet.parts_across * tile_pixels, sheet.parts_down * tile_pixels);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const int part = y / tile_pixels * sheet.parts_across + x / tile_pixels, line = y % tile_pixels;
            int entry = 0;
            for (const SpriteLayer& layer : sheet.parts[frame * sheet.parts_a_frame() + part]) {
                if ((layer.rows[line] << x % tile_pixels & 0x8000) == 0) continue;
                entry |= layer.colours[line] % palette_size;
                image.at(x, y) = to_pixel(palette[entry]);
            }
        }
    }
    return image;
}

void report_lost_colours(const Character& character, const Sheet& sheet, const Palette& palette, Assets& assets) {
    constexpr int zoom = 3;
    const Image& before = character.image;
    Image after = filled_image(before.width, before.height);
    for (int frame = 0; frame < character.frame_count(); ++frame) {
        const Point corner = character.corner_of(frame, 0);
        draw(after, shown_frame(sheet, frame, palette), corner.x, corner.y);
    }
    const Image both = side_by_side(before, after);
    assets.notes.push_back(fmt::format("{}: {} of its {} pixels changed colour, to fit {} sprite{} on a line",
                                       sheet.name, sheet.changed_pixels, std::lround(character.colours.total()),
                                       character.spec->max_sprites, character.spec->max_sprites == 1 ? "" : "s"));
    assets.illustrations.push_back(
        illustrate(sheet.name + "_sprites", "before and after", resize(both, zoom * both.width, zoom * both.height)));
}

}  // namespace

void report_character(const Character& character, Assets& assets) {
    const SourceSheet& source = character.source;
    const std::string& name = source.plan.name;
    std::vector<SpriteCount> counts;
    std::pair<const Sheet*, const Palette*> most_changed{&source.plan, nullptr};
    const auto count_on = [&](const auto& screen) {
        const auto sheet = std::ranges::find(screen.sheets, name, &Sheet::name);
        if (sheet == screen.sheets.end()) return;
        counts.push_back(count_sprites(**sheet));
        if ((*sheet)->changed_pixels > most_changed.first->changed_pixels)
            most_changed = {sheet->get(), &screen.palette};
    };
    std::ranges::for_each(assets.maps, count_on);
    std::ranges::for_each(assets.pictures, count_on);
    assets.notes.push_back(fmt::format("{}: read as {}; {}", name, source.reading, describe_sprites(counts)));
    for (const std::string& remark : source.remarks) assets.notes.push_back(fmt::format("{}: {}", name, remark));
    assets.illustrations.push_back(illustrate(name + "_frames",
                                              "each direction's frames; frame, layout and directions change them",
                                              labelled_frames(character)));
    if (most_changed.second) report_lost_colours(character, *most_changed.first, *most_changed.second, assets);
}

}  // namespace msx2kit::asmgen
