#include "asmgen/read/images/aseprite_document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "asmgen/read/unpack.hpp"
#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen::image_files {
namespace {

constexpr std::int64_t most_layer_pixels = 4 * max_image_pixels;

int times(int value, int of_255) {
    return (value * of_255 + 127) / 255;
}

/// Aseprite's normal mode. It rounds in another way than blend(), and exports must be matched.
void lay_over(Pixel& below, Pixel top, int opacity) {
    top.alpha = times(top.alpha, opacity);
    if (top.alpha == 0) return;
    if (top.alpha == 255 || below.alpha == 0) {
        below = top;
        return;
    }
    const int alpha = top.alpha + below.alpha - times(below.alpha, top.alpha);
    const auto mix = [&](int over, int under) {
        return static_cast<std::uint8_t>(under + (over - under) * top.alpha / alpha);
    };
    below = {mix(top.red, below.red), mix(top.green, below.green), mix(top.blue, below.blue),
             static_cast<std::uint8_t>(alpha)};
}

void check_blend_mode(const AseLayer& layer, const std::filesystem::path& file) {
    constexpr std::array<std::string_view, 19> names{
        "Normal",     "Multiply",   "Screen",     "Overlay",    "Darken",    "Lighten", "Color Dodge",
        "Color Burn", "Hard Light", "Soft Light", "Difference", "Exclusion", "Hue",     "Saturation",
        "Color",      "Luminosity", "Addition",   "Subtract",   "Divide"};
    if (layer.blend_mode == 0) return;
    throw Error({file},
                fmt::format("the layer {} has the blend mode {}, and only Normal is drawn", in_quotes(layer.name),
                            layer.blend_mode < std::ssize(names) ? std::string(names[layer.blend_mode])
                                                                 : std::to_string(layer.blend_mode)),
                "merge it down in Aseprite, hide it, or export a PNG");
}

}  // namespace

Image AsePainter::paint(const AseCels& cels) {
    Image canvas = filled_image(document_.size.x, document_.size.y);
    if (document_.bytes_a_pixel == 1) canvas.palette = first_entries(document_.palette);
    paint_group(canvas, cels, -1);
    return canvas;
}

void AsePainter::paint_group(Image& canvas, const AseCels& cels, int group) {
    std::vector<std::tuple<bool, int, int, int>> order;  // the background first, then as z-indices say
    for (int number = 0, place = 0; const AseLayer& layer : document_.layers) {
        const auto cel = cels.find(number++);
        if (document_.composes_groups && layer.parent != group) continue;
        const int z_index = cel == cels.end() ? 0 : cel->second.z_index;
        const bool has_art = layer.kind == AseLayer::group ? document_.composes_groups : cel != cels.end();
        if (layer.is_shown && has_art) order.emplace_back(!layer.is_background, place + z_index, z_index, number - 1);
        ++place;
    }
    spend(std::ssize(document_.layers));
    std::ranges::sort(order);
    for (const auto& [is_in_front, place, z_index, number] : order) {
        const AseLayer& layer = document_.layers[number];
        if (layer.opacity == 0) continue;
        check_blend_mode(layer, file_.file());
        if (layer.kind != AseLayer::group) {
            const AseCel& cel = cels.at(number);
            cel.bytes_a_tile == 0 ? paint_picture(canvas, cel, layer) : paint_tiles(canvas, cel, layer);
            continue;
        }
        spend(std::ssize(canvas.pixels));
        Image own = filled_image(canvas.width, canvas.height);
        paint_group(own, cels, number);
        for (std::size_t n = 0; n < own.pixels.size(); ++n) lay_over(canvas.pixels[n], own.pixels[n], layer.opacity);
    }
}

void AsePainter::paint_picture(Image& canvas, const AseCel& cel, const AseLayer& layer) {
    const std::int64_t count = std::int64_t{cel.size.x} * cel.size.y;
    if (!cel.is_packed) spend(count);
    const std::string own = cel.is_packed ? unpacked(cel.data, count, document_.bytes_a_pixel) : "";
    const std::string_view pixels = cel.is_packed ? own : cel.data;
    const auto [left, top] = cel.position;
    const int opacity = times(cel.opacity, layer.opacity);
    for (int y = std::max(top, 0); y < std::min(top + cel.size.y, canvas.height); ++y) {
        for (int x = std::max(left, 0); x < std::min(left + cel.size.x, canvas.width); ++x)
            lay_over(canvas.at(x, y), pixel_at(pixels, std::size_t(y - top) * cel.size.x + (x - left), layer), opacity);
    }
}

void AsePainter::paint_tiles(Image& canvas, const AseCel& cel, const AseLayer& layer) {
    const auto found = document_.tilesets.find(layer.tileset);
    if (found == document_.tilesets.end()) file_.refuse("a layer's tileset is missing");
    const AseTileset& set = found->second;
    if (!set.packed)
        throw Error({file_.file()}, fmt::format("the tileset {} is in another file", in_quotes(set.name)),
                    "convert the layer to an ordinary one in Aseprite, or export a PNG");
    const auto [width, height] = set.tile_size;
    const auto [tiles, is_new] = tiles_.try_emplace(layer.tileset);
    if (is_new)
        tiles->second = unpacked(*set.packed, std::int64_t{width} * height * set.count, document_.bytes_a_pixel);
    const std::string cells = unpacked(cel.data, std::int64_t{cel.size.x} * cel.size.y, cel.bytes_a_tile);

    spend(std::ssize(canvas.pixels));
    const int opacity = times(cel.opacity, layer.opacity);
    for (int y = std::max(cel.position.y, 0); y < canvas.height; ++y) {
        for (int x = std::max(cel.position.x, 0); x < canvas.width; ++x) {
            const Point at{x - cel.position.x, y - cel.position.y};
            if (at.x / width >= cel.size.x || at.y / height >= cel.size.y) break;
            const std::size_t start = (std::size_t(at.y / height) * cel.size.x + at.x / width) * cel.bytes_a_tile;
            std::uint32_t cell = 0;
            for (int n = cel.bytes_a_tile; n-- > 0;) cell = cell << 8 | static_cast<std::uint8_t>(cells[start + n]);
            Point from{cell & cel.x_flip ? width - 1 - at.x % width : at.x % width,
                       cell & cel.y_flip ? height - 1 - at.y % height : at.y % height};
            if (cell & cel.diagonal_flip) std::swap(from.x, from.y);
            const std::size_t tile = cell & cel.tile_mask;
            if (tile >= set.count || from.x >= width || from.y >= height) continue;
            lay_over(canvas.at(x, y), pixel_at(tiles->second, (tile * height + from.y) * width + from.x, layer),
                     opacity);
        }
    }
}

Pixel AsePainter::pixel_at(std::string_view pixels, std::size_t number, const AseLayer& layer) const {
    const auto byte = [&](int n) { return static_cast<std::uint8_t>(pixels[number * document_.bytes_a_pixel + n]); };
    if (document_.bytes_a_pixel == 4) return {byte(0), byte(1), byte(2), byte(3)};
    if (document_.bytes_a_pixel == 2) return {byte(0), byte(0), byte(0), byte(1)};
    const bool is_clear = byte(0) == document_.transparent_entry && !layer.is_background;
    return is_clear || byte(0) >= document_.palette.size() ? Pixel{} : document_.palette[byte(0)];
}

std::string AsePainter::unpacked(std::string_view data, std::int64_t count, int bytes_each) {
    spend(count);
    const std::size_t size = count * bytes_each;
    constexpr std::size_t best_packing = 1032;  // of deflate
    if (size == 0) return {};
    std::optional<std::string> bytes = size <= data.size() * best_packing ? inflate_zlib(data, size) : std::nullopt;
    if (!bytes || bytes->size() != size) file_.refuse("a cel's pixels are damaged");
    return std::move(*bytes);
}

void AsePainter::spend(std::int64_t pixels) {
    spent_ += pixels;
    if (spent_ > most_layer_pixels)
        throw Error({file_.file()},
                    fmt::format("its layers have more than the limit of {} pixels in all", most_layer_pixels),
                    "flatten or crop it, or export a PNG");
}

}  // namespace msx2kit::asmgen::image_files
