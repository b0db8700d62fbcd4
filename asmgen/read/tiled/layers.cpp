#include "asmgen/read/tiled/layers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "asmgen/read/unpack.hpp"
#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen::tiled {
namespace {

constexpr std::size_t max_layers = 1000;
constexpr int max_side = 100'000;

Layer inherit(const Document& map, pugi::xml_node node, Layer layer) {
    layer.node = node;
    layer.names.emplace_back(std::string_view(node.attribute("name").value()).substr(0, 200));
    layer.visible = layer.visible && node.attribute("visible").as_bool(true);
    layer.x = std::clamp(layer.x + map.number(node, "offsetx"), -max_coordinate, max_coordinate);
    layer.y = std::clamp(layer.y + map.number(node, "offsety"), -max_coordinate, max_coordinate);
    layer.opacity *= std::clamp(map.number(node, "opacity", 1), 0.0, 1.0);
    if (const auto tint = map.colour(node, "tintcolor")) {
        layer.tint = {layer.tint[0] * tint->red / 255, layer.tint[1] * tint->green / 255,
                      layer.tint[2] * tint->blue / 255};
        layer.opacity *= tint->alpha / 255.0;
    }
    if (map.number(node, "parallaxx", 1) != 1 || map.number(node, "parallaxy", 1) != 1)
        layer.unsupported = "a parallax factor";
    if (const std::string_view mode = node.attribute("mode").as_string("normal"); mode != "normal")
        layer.unsupported = "the blend mode " + in_quotes(mode);
    return layer;
}

void add_layers(const Document& map, const Layer& group, std::vector<Layer>& layers) {
    if (group.names.size() > max_nesting)
        throw Error(map.place(group.node),
                    fmt::format("groups are nested more deeply than the limit of {}", max_nesting), "use fewer groups");
    for (const pugi::xml_node node : group.node.children()) {
        const std::string_view kind = node.name();
        if (kind == "group") add_layers(map, inherit(map, node, group), layers);
        if (kind == "layer" || kind == "objectgroup" || kind == "imagelayer")
            layers.push_back(inherit(map, node, group));
        if (layers.size() > max_layers)
            throw Error(map.place(node), fmt::format("the map has more than the limit of {} layers", max_layers),
                        "merge some");
    }
}

std::optional<std::vector<std::uint32_t>> decode_csv(std::string_view text) {
    std::vector<std::uint32_t> cells;
    constexpr std::string_view gaps = ", \t\r\n";
    for (std::size_t at = text.find_first_not_of(gaps); at != std::string_view::npos;
         at = text.find_first_not_of(gaps, at)) {
        const auto [end, status] = std::from_chars(text.data() + at, text.data() + text.size(), cells.emplace_back());
        if (status != std::errc()) return std::nullopt;
        at = end - text.data();
    }
    return cells;
}

std::optional<std::vector<std::uint32_t>> decode_binary(std::string_view text, std::string_view compression,
                                                        std::size_t count) {
    auto bytes = decode_base64(text);
    if (bytes && !compression.empty()) bytes = (compression == "zstd" ? inflate_zstd : inflate_zlib)(*bytes, 4 * count);
    if (!bytes) return std::nullopt;
    std::vector<std::uint32_t> cells(bytes->size() / 4);
    for (std::size_t at = 0; at < 4 * cells.size(); ++at)
        cells[at / 4] |= std::uint32_t{static_cast<std::uint8_t>((*bytes)[at])} << at % 4 * 8;
    return cells;
}

}  // namespace

bool Layer::is_among(const std::vector<Given<std::string>>& wanted) const {
    return std::ranges::any_of(wanted, [&](const auto& name) { return std::ranges::count(names, name.value) > 0; });
}

std::vector<Layer> flatten_layers(const Document& map) {
    std::vector<Layer> layers;
    add_layers(map, {.node = map.root()}, layers);
    return layers;
}

std::vector<Chunk> chunks_of(const Document& map, const Layer& layer) {
    const auto area = [&](pugi::xml_node node) {
        return Rectangle{map.integer(node, "x", -max_side, max_side, 0), map.integer(node, "y", -max_side, max_side, 0),
                         map.integer(node, "width", 1, max_side), map.integer(node, "height", 1, max_side)};
    };
    const pugi::xml_node data = layer.node.child("data");
    std::vector<Chunk> chunks;
    for (const pugi::xml_node chunk : data.children("chunk")) chunks.push_back({chunk, area(chunk)});
    if (chunks.empty() && layer.kind() == "layer" && !map.root().attribute("infinite").as_bool())
        chunks.push_back({data, area(layer.node)});
    return chunks;
}

std::vector<std::uint32_t> decode_cells(const Document& map, const Layer& layer, const Chunk& chunk) {
    const pugi::xml_node data = layer.node.child("data");
    const std::string_view encoding = data.attribute("encoding").value(),
                           compression = data.attribute("compression").value();
    const std::size_t count = static_cast<std::size_t>(chunk.area.width) * chunk.area.height;
    const auto fault = [&](const std::string& what) {
        return Error(map.place(layer.node), fmt::format("the layer {} {}", in_quotes(layer.names.back()), what),
                     "save the map again from Tiled, with the tile layer format CSV");
    };
    std::optional<std::vector<std::uint32_t>> cells;
    if (encoding.empty()) {
        cells.emplace();
        for (const pugi::xml_node tile : chunk.node.children("tile")) cells->push_back(tile.attribute("gid").as_uint());
    } else if (encoding == "csv") {
        cells = decode_csv(chunk.node.text().get());
    } else if (encoding != "base64") {
        throw fault("has the unknown encoding " + in_quotes(encoding));
    } else if (compression.empty() || compression == "zlib" || compression == "gzip" || compression == "zstd") {
        cells = decode_binary(chunk.node.text().get(), compression, count);
    } else {
        throw fault("has the unknown compression " + in_quotes(compression));
    }
    if (!cells) throw fault(fmt::format("has data that is damaged, or more than its {} cells", count));
    if (cells->size() != count)
        throw fault(
            fmt::format("has {} cells, and {}x{} takes {}", cells->size(), chunk.area.width, chunk.area.height, count));
    return *cells;
}

Rectangle bounds_of_infinite_map(const Document& map, const std::vector<Layer>& layers) {
    constexpr int block = 16;
    std::optional<Rectangle> all;
    for (const Layer& layer : layers) {
        for (const Chunk& chunk : chunks_of(map, layer)) {
            const std::vector<std::uint32_t> cells = decode_cells(map, layer, chunk);
            for (int index = 0; index < std::ssize(cells); ++index) {
                if (cells[index] == 0) continue;
                const int left = (chunk.area.x + index % chunk.area.width) & -block;
                const int top = (chunk.area.y + index / chunk.area.width) & -block;
                const Rectangle old = all.value_or(Rectangle{left, top, block, block});
                const int x = std::min(old.x, left), y = std::min(old.y, top);
                all = {x, y, std::max(old.x + old.width, left + block) - x,
                       std::max(old.y + old.height, top + block) - y};
            }
        }
    }
    return all.value_or(Rectangle{0, 0, 1, 1});
}

}  // namespace msx2kit::asmgen::tiled
