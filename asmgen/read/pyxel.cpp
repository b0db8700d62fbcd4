#include "asmgen/read/pyxel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/read/tile_grid.hpp"
#include "asmgen/read/toml_value.hpp"
#include "asmgen/read/unpack.hpp"
#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen {
namespace {

using Members = std::map<std::string, std::string>;

constexpr std::size_t max_unpacked_size = std::size_t{6} << 20;
constexpr int bank_side = 256, largest_side = 1024, tile_size = 8;
constexpr int image_banks = 3, tilemaps = 8;
constexpr const char* toml_member = "pyxel_resource.toml";
constexpr std::array<std::uint32_t, 16> default_colours{0x000000, 0x2B335F, 0x7E2072, 0x19959C, 0x8B4852, 0x395C98,
                                                        0xA9C1FF, 0xEEEEEE, 0xD4186C, 0xD38441, 0xE9C35B, 0x70C6A9,
                                                        0x7696DE, 0xA3A3A3, 0xFF9798, 0xEDC7B0};

Error damaged(const Place& place, const std::string& what) {
    return {place, what, "open it in Pyxel's editor and save it again"};
}

void check_bank(int number, std::size_t count, std::string_view kind, const Place& place) {
    if (number < static_cast<int>(count)) return;
    throw Error(place, fmt::format("there is no {} {}: the file has {}", kind, number, count), "count banks from 0");
}

/// Pyxel leaves out the numbers and the rows that repeat the last one.
PyxelGrid parse_toml_grid(const Members& members, const std::string& section, int number, const Place& place) {
    const bool is_map = section == "tilemaps";
    const toml::table document = parse_toml(members.at(toml_member), place.file);
    const toml::array* all = document[section].as_array();
    check_bank(number, all ? all->size() : 0, is_map ? "tile map" : "image bank", place);
    const auto entry = document[section][number];
    PyxelGrid grid{.width = entry["width"].value_or(0),
                   .height = entry["height"].value_or(0),
                   .cells = {},
                   .image_bank = entry["imgsrc"].value_or(0)};
    const toml::array* rows = entry["data"].as_array();
    const auto bad = [&] { return damaged(place, fmt::format("entry {} of its {} is damaged", number, section)); };
    if (!rows || rows->empty() || grid.image_bank < 0 || std::min(grid.width, grid.height) < 1 ||
        std::max(grid.width, grid.height) > largest_side)
        throw bad();
    for (std::size_t y = 0; y < static_cast<std::size_t>(grid.height); ++y) {
        const toml::array* row = (*rows)[std::min(y, rows->size() - 1)].as_array();
        if (!row || row->empty()) throw bad();
        const auto at = [&](std::size_t index) {
            const int value = (*row)[std::min(index, row->size() - 1)].value_or(-1);
            if (value < 0 || value >= bank_side) throw bad();
            return value;
        };
        for (int x = 0; x < grid.width; ++x)
            grid.cells.push_back(is_map ? at(2 * x + 1) * bank_side + at(2 * x) : at(x));
    }
    return grid;
}

/// A blank bank or map has no member.
PyxelGrid parse_text_grid(const Members& members, const std::string& name, const Place& place) {
    if (!members.contains("version"))
        throw Error(place, "this ZIP file holds no Pyxel resources", "name a .pyxres file; unpack a .pyxapp first");
    PyxelGrid grid;
    const auto member = members.find(name);
    if (member == members.end()) return grid;
    const auto bad = [&] { return damaged(place, fmt::format("its member {} is damaged", name)); };
    const auto lines = trimmed_lines(member->second);
    const std::size_t digits = lines.empty() ? 0 : lines[0].size() / bank_side;
    if (lines.size() < bank_side || (name.starts_with("image") ? digits != 1 : digits != 3 && digits != 4)) throw bad();
    for (int y = 0; y < bank_side; ++y) {
        if (lines[y].size() != digits * bank_side) throw bad();
        for (int x = 0; x < bank_side; ++x) {
            const auto value = parse_number(lines[y].substr(x * digits, digits), 16);
            if (!value) throw bad();
            grid.cells[y * bank_side + x] = digits == 4 ? *value % bank_side * bank_side + *value / bank_side
                                                        : *value / 32 * bank_side + *value % 32;
        }
    }
    if (lines.size() > bank_side) grid.image_bank = parse_number(lines[bank_side]).value_or(0);
    return grid;
}

Members read_members(const NamedFile& file, Inputs& inputs) {
    inputs.read(file, max_map_file_size);  // for its errors
    return unzip(file.file, max_unpacked_size);
}

/// Those of the .pyxpal beside the file, if there is one.
std::vector<Pixel> read_colours(const NamedFile& file, Inputs& inputs) {
    const NamedFile own{std::filesystem::path(file.file).replace_extension(".pyxpal"), file.place};
    std::vector<Pixel> colours;
    if (!std::filesystem::exists(own.file)) {
        std::ranges::transform(default_colours, std::back_inserter(colours), opaque);
        return colours;
    }
    const std::string text = inputs.read(own, max_project_file_size);
    Place place{own.file};
    for (const std::string_view line : trimmed_lines(text)) {
        ++place.line;
        if (line.empty()) continue;
        const auto colour = parse_colour(line);
        if (!colour) throw Error(place, in_quotes(line) + " is not a colour", "write one RRGGBB a line");
        colours.push_back(*colour);
    }
    return colours;
}

Image image_of(const Members& members, int bank, const NamedFile& file, Inputs& inputs) {
    const PyxelGrid grid = parse_pyxel_image(members, bank, {file.file});
    const std::vector<Pixel> colours = read_colours(file, inputs);
    Image image{grid.width, grid.height};
    Palette& palette = image.palette.emplace();
    for (std::size_t n = 0; n < std::min(colours.size(), palette.size()); ++n) palette[n] = nearest_colour(colours[n]);
    for (const int colour : grid.cells) {
        if (colour >= std::ssize(colours)) {
            throw Error(
                {file.file},
                fmt::format("image bank {} uses colour {}, and the palette has {}", bank, colour, colours.size()),
                "put the game's whole .pyxpal beside it, under the same name");
        }
        image.pixels.push_back(colours[colour]);
        image.pixels.back().entry = static_cast<std::uint8_t>(colour);
    }
    return image;
}

}  // namespace

PyxelGrid parse_pyxel_image(const Members& members, int bank, const Place& place) {
    if (members.contains(toml_member)) return parse_toml_grid(members, "images", bank, place);
    check_bank(bank, image_banks, "image bank", place);
    return parse_text_grid(members, fmt::format("image{}", bank), place);
}

PyxelGrid parse_pyxel_tilemap(const Members& members, int number, const Place& place) {
    if (members.contains(toml_member)) return parse_toml_grid(members, "tilemaps", number, place);
    check_bank(number, tilemaps, "tile map", place);
    return parse_text_grid(members, fmt::format("tilemap{}", number), place);
}

Image read_pyxel_image(const ArtSpec& art, Inputs& inputs) {
    return image_of(read_members(art.file, inputs), art.bank ? art.bank->value : 0, art.file, inputs);
}

Collage read_pyxel_map(const MapSpec& spec, Inputs& inputs) {
    const NamedFile& file = spec.art.file;
    const Members members = read_members(file, inputs);
    const PyxelGrid map = parse_pyxel_tilemap(members, spec.art.bank ? spec.art.bank->value : 0, {file.file});
    Image bank = image_of(members, map.image_bank, file, inputs);
    if (!uses_only_16_entries(bank)) forget_entries(bank);

    // Tiles are numbered row by row. Pyxel draws nothing for one outside the bank, which so gets the last number.
    const int across = bank.width / tile_size, down = bank.height / tile_size, nothing = across * down;
    TileGrid grid{.columns = map.width, .rows = map.height, .place_of = [&](int, int) { return Place{file.file}; }};
    for (const int cell : map.cells)
        grid.cells.push_back(cell % bank_side < across && cell / bank_side < down
                                 ? cell / bank_side * across + cell % bank_side
                                 : nothing);
    const auto tile = [&](int number) {
        if (number == nothing) return filled_image(tile_size, tile_size);
        return crop(bank, {number % across * tile_size, number / across * tile_size, tile_size, tile_size});
    };
    return collage_of(grid, {nothing + 1, tile_size, "the image bank", tile}, spec);
}

}  // namespace msx2kit::asmgen
