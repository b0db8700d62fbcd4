#include "asmgen/fit/sprites.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "asmgen/fit/illustration.hpp"
#include "asmgen/fit/sprite_reduction.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr std::uint8_t joins_previous = 0x40;  // CC

/// One line of a part, in one frame.
struct SpriteLine {
    std::array<std::uint16_t, palette_size> pixels_of{};  // each entry
    std::uint16_t colours = 0;
};

std::vector<int> needed_layers(const std::vector<LineKinds>& parts) {
    std::vector<int> layers(parts.size());
    std::ranges::transform(parts, layers.begin(), MovedLayers());
    return layers;
}

/// Frames that follow each other on the screen, the likeliest first.
std::vector<std::vector<int>> frame_sequences(const Sheet& plan) {
    std::vector<std::vector<int>> sequences;
    for (int direction = 0; direction < plan.directions; ++direction) {
        std::vector<int>& frames = sequences.emplace_back(plan.frames_a_direction);
        std::iota(frames.begin(), frames.end(), direction * plan.frames_a_direction);
    }
    for (const Animation& animation : plan.animations) {
        for (const std::vector<Pose>& poses : animation.poses) {
            std::vector<int>& frames = sequences.emplace_back(poses.size());
            std::ranges::transform(poses, frames.begin(), &Pose::frame);
        }
    }
    return sequences;
}

/// Widens the colours of one line in each frame, so that as many frames as the layers allow have the same. The
/// runtime need not send colours that stay.
std::vector<std::uint16_t> steadied(std::vector<std::uint16_t> colours, int layers,
                                    const std::vector<std::vector<int>>& sequences) {
    std::vector<int> group(colours.size());  // each frame's, named by a frame whose colours are the group's
    std::iota(group.begin(), group.end(), 0);
    const std::vector<int> all = group;
    const auto join = [&](std::span<const int> frames) {
        unsigned together = 0;
        for (const int frame : frames) together |= colours[group[frame]];
        if (layer_counts()[together] > layers) return false;
        const int first = group[frames.front()];
        for (const int frame : frames)
            if (group[frame] != first) std::ranges::replace(group, int{group[frame]}, first);
        colours[first] = together;
        return true;
    };
    if (!join(all)) {
        for (const std::vector<int>& frames : sequences) join(frames);
        for (const std::vector<int>& frames : sequences) {
            for (std::size_t n = 0; n < frames.size(); ++n)
                join(std::array{frames[n], frames[(n + 1) % frames.size()]});
        }
        for (const int frame : all) {
            for (int other = 0; other < frame && group[frame] == frame; ++other) join(std::array{other, frame});
        }
    }
    std::vector<std::uint16_t> widened(colours.size());
    std::ranges::transform(group, widened.begin(), [&](int first) { return colours[first]; });
    return widened;
}

/// A pixel is set in every layer whose colour is part of its own.
void set_line(SpriteFrame& frame, int y, const SpriteLine& line, unsigned colours) {
    for (std::size_t number = 0; colours != 0; ++number, colours &= colours - 1) {
        const int colour = std::countr_zero(colours);
        frame[number].colours[y] = colour | (number > 0 ? joins_previous : 0);
        for (int entry = 0; entry < palette_size; ++entry)
            if ((colour & ~entry) == 0) frame[number].rows[y] |= line.pixels_of[entry];
    }
}

class PartFitter {
public:
    PartFitter(const Character& character, const FittedPalette& palette, Sheet& sheet)
        : character_(character), palette_(palette), sheet_(sheet) {}

    void fit(int part, const LineKinds& kinds, int layers) {
        std::map<std::uint16_t, SpriteReducer::Recolouring> recolourings;
        for (const LineKinds::value_type& kind : kinds) recolourings[kind.first] = reducer_.recolouring(kind, layers);
        const int frames = character_.frame_count();
        for (int frame = 0; frame < frames; ++frame) part_of(frame, part).resize(layers);
        for (int y = 0; y < tile_pixels; ++y) {
            std::vector<SpriteLine> lines;
            std::vector<std::uint16_t> colours;
            for (int frame = 0; frame < frames; ++frame) {
                const std::span<const Pixel> pixels = character_.line(frame, part, y);
                lines.push_back(recoloured_line(pixels, recolourings.at(colours_in(pixels, palette_))));
                colours.push_back(lines.back().colours);
            }
            colours = steadied(std::move(colours), layers, sequences_);
            for (int frame = 0; frame < frames; ++frame)
                set_line(part_of(frame, part), y, lines[frame], fewest_layers(colours[frame]));
        }
    }

private:
    SpriteFrame& part_of(int frame, int part) { return sheet_.parts[frame * sheet_.parts_a_frame() + part]; }

    SpriteLine recoloured_line(std::span<const Pixel> pixels, const SpriteReducer::Recolouring& shown) {
        SpriteLine line;
        for (int x = 0; x < tile_pixels; ++x) {
            if (pixels[x].alpha == 0) continue;
            const int wanted = palette_.entry_for(pixels[x]), entry = shown[wanted];
            line.pixels_of[entry] |= 0x8000 >> x;
            line.colours |= 1U << entry;
            sheet_.changed_pixels += palette_.colours()[entry] != palette_.colours()[wanted];
        }
        return line;
    }

    const Character& character_;
    const FittedPalette& palette_;
    Sheet& sheet_;
    SpriteReducer reducer_{palette_};
    std::vector<std::vector<int>> sequences_ = frame_sequences(sheet_);
};

[[noreturn]] void refuse_lines(const Character& character, const FittedPalette& palette, int needed) {
    constexpr int zoom = 4;
    const CharacterSpec& spec = *character.spec;
    const Image& image = character.image;
    const int across = character.source.plan.parts_across;
    const std::vector<int> layers = needed_layers(line_kinds(character, palette));
    Image marked = resize(image, zoom * image.width, zoom * image.height);
    std::vector<Point> lines;
    for (int frame = 0; frame < character.frame_count(); ++frame) {
        for (int part = 0; part < character.part_count(); ++part) {
            // Beside its neighbour's layers, or with half of the sprites if those are more.
            const int allowed =
                spec.max_sprites - (across == 2 ? std::min(layers[part ^ 1], (spec.max_sprites + 1) / 2) : 0);
            const Point corner = character.corner_of(frame, part);
            for (int y = 0; y < tile_pixels; ++y)
                if (layer_counts()[colours_in(character.line(frame, part, y), palette)] > allowed)
                    lines.push_back({corner.x, corner.y + y});
        }
    }
    for (const Point line : lines) outline(marked, {zoom * line.x, zoom * line.y, zoom * tile_pixels, zoom});
    const Point first = std::ranges::min(lines, {}, [](Point line) { return std::pair{line.y, line.x}; });
    throw illustrated(
        {spec.art.file.place,
         fmt::format(
             "\"{}\" needs {} sprites, and max_sprites is {}; lines over the limit: {}, the first at x = {}, y = {}",
             spec.name, needed, spec.max_sprites, lines.size(), first.x, first.y),
         "use fewer colours on those lines, raise max_sprites, or take out reduce = false to have the best fit made"},
        illustrate(spec.name + "_lines", "the lines are marked", marked));
}

}  // namespace

int layers_of(const Character& character, const FittedPalette& palette) {
    return widest_line(needed_layers(line_kinds(character, palette)), character.source.plan.parts_across);
}

Sheet fit_sheet(const Character& character, const FittedPalette& palette) {
    const CharacterSpec& spec = *character.spec;
    Sheet sheet = character.source.plan;
    if (spec.max_sprites < sheet.parts_across)
        throw Error(spec.sheet.place_of("max_sprites"),
                    fmt::format("\"{}\" is over 16 pixels wide, so it needs 2 sprites on a line, and max_sprites is 1",
                                spec.name),
                    "give 2 or more");
    const std::vector<LineKinds> parts = line_kinds(character, palette);
    const int needed = widest_line(needed_layers(parts), sheet.parts_across);
    if (needed > spec.max_sprites && !spec.reduce) refuse_lines(character, palette, needed);
    const std::vector<int> layers =
        SpriteReducer(palette).share_out(parts, sheet.parts_across, spec.max_sprites).layers;
    sheet.parts.resize(character.frame_count() * parts.size());
    PartFitter fitter(character, palette, sheet);
    for (int part = 0; part < character.part_count(); ++part) fitter.fit(part, parts[part], layers[part]);
    return sheet;
}

}  // namespace msx2kit::asmgen
