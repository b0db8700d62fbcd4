// How long the save calls hold a game up.
#include <fmt/core.h>

#include "benchmarks/benchmarks.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::bench {

void saves() {
    const test::ScratchFolder folder;
    test::msx2kit_ok({"new", folder.path().string()});
    test::write_text(folder / "script.txt", "30 -\n2 space\n20 -\n2 space\n1500 -");
    test::write_text(folder / "main.c", R"(#include "msx2kit.h"
        static uint8_t bytes[SAVE_SLOT_SIZE];
        void time_the_first_call(void) { save_slot_state(0, 1); }
        void time_write_100(void) { save_write(0, bytes, 100); }
        void time_read_100(void) { save_read(0, bytes, 100); }
        void time_write_2000(void) { save_write(0, bytes, 2000); }
        void time_read_2000(void) { save_read(0, bytes, 2000); }
        void time_write_world(void) { save_write_world(0, bytes, 100); }
        void time_read_world(void) { save_read_world(0, bytes, 100); }
        static void change_cells(void) {
            const uint16_t one = tile_get(0, 0), other = tile_get(5, 5);
            for (uint8_t n = 0; n != 100; ++n) {
                const uint8_t column = n % 6 * 4, row = n / 6;
                tile_set(column, row, tile_get(column, row) == one ? other : one);
            }
        }
        static void fill_slots(uint16_t count) { for (uint8_t n = 0; n != SAVE_SLOTS; ++n) save_write(n, bytes, count); }
        void game_start(void) {
            time_the_first_call();
            fill_slots(100), time_write_100(), time_read_100();
            change_cells(), time_write_world(), time_read_world();
            fill_slots(2000), time_write_2000(), time_read_2000();
        })");
    for (const char* memory : {"sram", "pac"}) {
        const auto figures =
            nlohmann::json::parse(test::msx2kit_ok({"profile", folder.path().string(), "--json", "--save-memory",
                                                    memory, "--input", (folder / "script.txt").string()}));
        for (const nlohmann::json& function : figures["functions"])
            if (const std::string name = function["name"]; name.starts_with("time_") && !name.ends_with("_stub"))
                fmt::print("{:5.1f} frames: {}, {}\n", function["worst_call"].get<double>() / 59'736, name.substr(5),
                           memory);
    }
}

}  // namespace msx2kit::bench
