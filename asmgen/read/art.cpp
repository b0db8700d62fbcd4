#include "asmgen/read/art.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "asmgen/read/images/image_file.hpp"
#include "asmgen/read/pyxel.hpp"
#include "asmgen/read/tile_grid.hpp"

namespace msx2kit::asmgen {
namespace {

bool is_pyxel_art(const ArtSpec& art) {
    return extension_of(art.file.file) == ".pyxres";
}

Image cropped_and_keyed(Image image, const ArtSpec& art) {
    if (art.region) image = crop(image, region_of(art, image.width, image.height));
    if (art.transparent) make_transparent(image, *art.transparent);
    return image;
}

}  // namespace

Image read_art(const ArtSpec& art, Inputs& inputs) {
    return scaled(cropped_and_keyed(is_pyxel_art(art) ? read_pyxel_image(art, inputs) : inputs.read_png(art.file), art),
                  art);
}

Image read_picture_art(const PictureSpec& spec, Inputs& inputs, std::vector<std::string>& notes) {
    const ArtSpec& art = spec.art;
    const std::size_t index = art.index ? art.index->value : 0;
    Reel reel = is_pyxel_art(art) ? Reel{{read_pyxel_image(art, inputs)}} : inputs.read_frames(art.file, index + 1);
    if (art.index && index >= reel.frames.size())
        throw Error(art.index->place,
                    fmt::format("the index is {}, and the file's last frame is {}", index, reel.frames.size() - 1),
                    "count its frames from 0");
    if (!art.index && reel.milliseconds.size() > 1)
        notes.push_back(fmt::format("{}: it is the first of the file's {} frames; index picks another", spec.name,
                                    reel.milliseconds.size()));
    Image image = scaled(cropped_and_keyed(std::move(reel.frames.back()), art), art);
    constexpr int shown_lines = 192;
    if (!is_screen_5_name(art.file.file) || art.region || art.scale || image.height <= shown_lines) return image;
    notes.push_back(fmt::format("{}: it is the top {} of the file's {} lines; region picks others", spec.name,
                                shown_lines, image.height));
    return crop(image, {0, 0, image.width, shown_lines});
}

Reel read_art_frames(const ArtSpec& art, Inputs& inputs) {
    Reel reel = is_pyxel_art(art) ? Reel{{read_pyxel_image(art, inputs)}} : inputs.read_frames(art.file);
    for (Image& frame : reel.frames) frame = cropped_and_keyed(std::move(frame), art);
    return reel;
}

Image scaled(Image image, const ArtSpec& art) {
    if (!art.scale) return image;
    const auto side = [factor = art.scale->value](int size) { return std::max(1L, std::lround(size * factor)); };
    if (side(image.width) * side(image.height) > max_image_pixels / 4)
        throw Error(art.scale->place, fmt::format("this makes the image {}x{}", side(image.width), side(image.height)),
                    "use a smaller scale");
    return resize(image, static_cast<int>(side(image.width)), static_cast<int>(side(image.height)));
}

}  // namespace msx2kit::asmgen
