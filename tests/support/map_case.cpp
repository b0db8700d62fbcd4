#include "tests/support/map_case.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "host-sim/picture.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::test {
namespace {

using namespace sim::key;

constexpr int cell_size = 16, view_width = 240, view_height = 192, view_left = 40, view_top = 24;
constexpr int default_tile = 2;
constexpr int district_side = 8, own_tiles = 12, common_tiles = 5;
/// In the order of a sheet's rows, which is also that of priority.
constexpr std::array<sim::Keys, 4> direction_keys{down, left, right, up};
constexpr std::array rightwards{0, -1, 1, 0}, downwards{1, 0, 0, -1};

int wrapped(int place, int size) {
    return (place % size + size) % size;
}

int first_direction(sim::Keys keys) {
    return static_cast<int>(std::ranges::find_if(direction_keys, [&](sim::Keys key) { return keys & key; }) -
                            direction_keys.begin());
}

}  // namespace

vdp::Colour shown_colour(int index) {
    static const std::vector<std::uint32_t> colours = sixteen_colours();
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(colours[index] >> shift); };
    return sim::to_colour({byte(16), byte(8), byte(0)});
}

MapCase::MapCase(MapRules rules) : rules_(std::move(rules)) {
    rules_.seed += chosen_seed() - 1;
    Dice dice(rules_.seed);
    sheet_ = dice.bytes(rules_.tiles * cell_size * cell_size, 16);
    hero_ = dice.bytes(4 * cell_size * cell_size, 2);
    for (std::uint8_t& pixel : hero_) pixel *= 15;
    const bool has_districts = rules_.tiles > 256;
    const std::vector<std::uint8_t> patches =
        dice.bytes(rules_.columns * rules_.rows, has_districts ? own_tiles + common_tiles : rules_.tiles - 1);
    for (int row = 0; row < rules_.rows; ++row) {
        for (int column = 0; column < rules_.columns; ++column) {
            int patch = patches[row / rules_.patches * rules_.columns + column / rules_.patches];
            if (has_districts && patch >= common_tiles) {
                const int district =
                    row / district_side * (rules_.columns / district_side + 1) + column / district_side;
                patch = (district * own_tiles + patch) % (rules_.tiles - 1);
            }
            cells_.push_back(dice.one_in(40) && rules_.has_walls && (row > 2 || column > 2) ? rules_.tiles - 1 : patch);
        }
    }
}

void MapCase::write(const std::filesystem::path& folder, const std::string& more) const {
    write_indexed_png(folder / "tiles.png", cell_size, rules_.tiles * cell_size, sheet_);
    write_indexed_png(folder / "hero.png", cell_size, 4 * cell_size, hero_, sixteen_colours(), 0);
    std::string map = fmt::format("{} {}\n{}\n", rules_.rows, rules_.columns, default_tile);
    for (auto row = cells_.begin(); row != cells_.end(); row += rules_.columns)
        map += fmt::format("{}\n", fmt::join(row, row + rules_.columns, " "));
    write_text(folder / "field.map", map);
    write_text(folder / "msx2kit.toml",
               fmt::format("[[map]]\nfile = 'field.map'\ntiles = 'tiles.png'\nedge = '{}'\nsolid = [{}]\n"
                           "[player]\nimage = 'hero.png'\nstart = [1, 1]\nmovement = '{}'\nspeed = {}\n{}",
                           rules_.edge, rules_.tiles - 1, rules_.movement, rules_.speed, more));
}

std::vector<sim::Keys> MapCase::walk(int ticks_each_way) const {
    constexpr std::array<sim::Keys, 9> headings{right | down, right, down,       left | up,
                                                left,         up,    right | up, left | down};
    Dice dice(rules_.seed);
    std::vector<sim::Keys> ticks;
    for (const sim::Keys keys : headings) ticks.insert(ticks.end(), ticks_each_way, keys);
    for (int turn = 0; turn < ticks_each_way; ++turn)
        ticks.insert(ticks.end(), dice.one_of({1, 1, 2, 3, 5, 17}), headings[dice.below(9)]);
    if (rules_.movement == "jump")
        for (std::size_t tick = 1; tick < ticks.size(); tick += 2) ticks[tick] = 0;
    return ticks;
}

int MapCase::tile_at(int x, int y) const {
    const int width = rules_.columns * cell_size, height = rules_.rows * cell_size;
    if (rules_.edge != "wrap" && (x < 0 || y < 0 || x >= width || y >= height)) return -1;
    return cells_[wrapped(y, height) / cell_size * rules_.columns + wrapped(x, width) / cell_size];
}

bool MapCase::is_open(int x, int y) const {
    return std::ranges::all_of(
        std::array{tile_at(x, y), tile_at(x + 15, y), tile_at(x, y + 15), tile_at(x + 15, y + 15)},
        [&](int tile) { return tile >= 0 && tile != rules_.tiles - 1; });
}

void MapCase::move(int across, int along) {
    x_ += across, y_ += along;
}

void MapCase::press(sim::Keys keys) {
    const sim::Keys pressed = keys & ~std::exchange(last_keys_, keys);
    const int speed = rules_.movement == "jump" ? cell_size : rules_.speed;
    if (rules_.movement == "free") {
        const int across = speed * (!!(keys & right) - !!(keys & left)),
                  along = speed * (!!(keys & down) - !!(keys & up));
        sim::Keys went = 0;
        if (across != 0 && is_open(x_ + across, y_)) move(across, 0), went |= left | right;
        if (along != 0 && is_open(x_, y_ + along)) move(0, along), went |= up | down;
        if (keys != 0) facing_ = first_direction(went != 0 ? keys & went : keys);
        return;
    }
    if (const sim::Keys wanted = rules_.movement == "jump" ? pressed : keys; step_left_ == 0 && wanted != 0) {
        facing_ = first_direction(wanted);
        if (is_open(x_ + cell_size * rightwards[facing_], y_ + cell_size * downwards[facing_])) step_left_ = cell_size;
    }
    if (step_left_ == 0) return;
    move(speed * rightwards[facing_], speed * downwards[facing_]);
    step_left_ -= speed;
}

int MapCase::view_corner(int player, int view, int cells) const {
    const int centred = player + cell_size / 2 - view / 2, spare = cells * cell_size - view;
    if (rules_.edge != "clamp") return centred;
    return spare < 0 ? spare / 2 : std::clamp(centred, 0, spare);
}

vdp::Frame MapCase::picture() const {
    const int corner_x = view_corner(x_, view_width, rules_.columns),
              corner_y = view_corner(y_, view_height, rules_.rows);
    std::array<vdp::Colour, 16> colours{};
    for (int index = 0; index < 16; ++index) colours[index] = shown_colour(index);
    vdp::Frame frame;
    vdp::Colour* view = &frame.pixels[view_top * vdp::Frame::width + view_left];
    for (int y = 0; y < view_height; ++y) {
        for (int x = 0; x < view_width;) {
            const int tile = tile_at(corner_x + x, corner_y + y);
            const std::uint8_t* line =
                &sheet_[((tile < 0 ? default_tile : tile) * cell_size + ((corner_y + y) & 15)) * cell_size];
            do view[y * vdp::Frame::width + x] = colours[line[(corner_x + x) & 15]];
            while (++x < view_width && ((corner_x + x) & 15) != 0);
        }
    }
    for (int at = 0; at < cell_size * cell_size; ++at) {
        if (hero_[facing_ * cell_size * cell_size + at] == 0) continue;
        view[(y_ - corner_y + at / cell_size) * vdp::Frame::width + x_ - corner_x + at % cell_size] = colours[15];
    }
    return frame;
}

void write_game_with_assembly(const std::filesystem::path& folder) {
    MapCase({}).write(folder, "[code]\nsources = ['main.c', 'answer.s']\n");
    write_text(folder / "answer.s", "_answer::\n ld a, #42\n ret\n");
    write_text(folder / "main.c",
               "#include \"msx2kit.h\"\nuint8_t answer(void);\nvoid game_start(void) { screen_fill(0, 0, answer(), 1, "
               "15); }\n");
}

}  // namespace msx2kit::test
