#include "asmgen/fit/character.hpp"

#include <algorithm>

namespace msx2kit::asmgen {

Point Character::corner_of(int frame, int part) const {
    const Sheet& plan = source.plan;
    const int columns = image.width / (plan.parts_across * tile_pixels);
    return {(frame % columns * plan.parts_across + part % plan.parts_across) * tile_pixels,
            (frame / columns * plan.parts_down + part / plan.parts_across) * tile_pixels};
}

std::span<const Pixel> Character::line(int frame, int part, int y) const {
    const Point corner = corner_of(frame, part);
    return {&image.at(corner.x, corner.y + y), tile_pixels};
}

Character prepare_character(SourceSheet source, const CharacterSpec& spec) {
    Character character{&spec, std::move(source)};
    const std::vector<SourceSheet::Frame>& frames = character.source.frames;
    const Sheet& plan = character.source.plan;
    const int count = character.frame_count();
    const bool only_walks = count == plan.directions * plan.frames_a_direction;
    const int columns = only_walks ? plan.frames_a_direction : std::min(count, 8);
    character.image = filled_image(columns * frames.front().image.width,
                                   (count + columns - 1) / columns * frames.front().image.height);
    for (int frame = 0; frame < count; ++frame) {
        const Point corner = character.corner_of(frame, 0);
        draw(character.image, frames[frame].image, corner.x, corner.y);
    }
    character.colours = histogram_of(character.image);
    return character;
}

}  // namespace msx2kit::asmgen
