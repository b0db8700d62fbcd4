#include "host-sim/workbench/register_view.hpp"

#include <fmt/core.h>

#include <initializer_list>
#include <utility>

#include "host-sim/workbench/vram_view.hpp"

namespace msx2kit::sim {
namespace {

struct Flag {
    int mask;
    const char* set;
    const char* clear = "";
};

std::string flags(int value, std::initializer_list<Flag> all) {
    std::string text;
    for (const Flag& flag : all) {
        const std::string word = value & flag.mask ? flag.set : flag.clear;
        if (!word.empty()) text += (text.empty() ? "" : ", ") + word;
    }
    return text.empty() ? "-" : text;
}

/// R#18 counts leftwards and upwards, in signed nibbles.
int adjustment(int nibble) {
    return 8 - (nibble ^ 8);
}

struct Describer {
    int r(int number) const { return chip.peek_register(number); }

    void add(int number, std::string meaning) {
        rows.push_back({fmt::format("R#{}", number), fmt::format("{:02X}", r(number)), std::move(meaning)});
    }
    void add(int low, int high, std::string meaning) {
        rows.push_back(
            {fmt::format("R#{},{}", low, high), fmt::format("{:02X} {:02X}", r(low), r(high)), std::move(meaning)});
    }
    void add_status(int number, std::initializer_list<Flag> all) {
        const int value = chip.peek_status(number);
        rows.push_back({fmt::format("S#{}", number), fmt::format("{:02X}", value), flags(value, all)});
    }

    void add_modes() {
        add(0,
            fmt::format("{}, {}", name(chip.mode()), flags(r(0), {{0x10, "line interrupt on", "line interrupt off"}})));
        add(1, flags(r(1), {{0x40, "display on", "display off"},
                            {0x20, "frame interrupt on", "frame interrupt off"},
                            {0x02, "16x16 sprites", "8x8 sprites"},
                            {0x01, "magnified"}}));
        add(8, flags(r(8), {{0x20, "colour 0 solid", "colour 0 transparent"},
                            {0x02, "sprites off", "sprites on"},
                            {0x08, "", "VR clear"},
                            {0x01, "grey"}}));
        add(9, flags(r(9), {{0x80, "212 lines", "192 lines"},
                            {0x02, "50 Hz", "60 Hz"},
                            {0x08, "interlaced"},
                            {0x04, "pages alternate"}}));
    }

    // The low bits of a table's address are a mask in the modes whose table is larger.
    void add_tables() {
        const vdp::Mode mode = chip.mode();
        const auto bitmap = bitmap_layout(mode);
        const int banked = mode == vdp::Mode::graphic2 || mode == vdp::Mode::graphic3 ? 0x1FFF : 0;
        const bool text2 = mode == vdp::Mode::text2;
        add(2, bitmap ? fmt::format("page {}", (r(2) >> 5) % bitmap->pages)
                      : fmt::format("names at {:05X}", r(2) << 10 & ~(text2 ? 0xFFF : 0)));
        add(3, 10,
            bitmap ? "unused"
                   : fmt::format("colours at {:05X}", (r(10) << 14 | r(3) << 6) & ~(text2 ? 0x1FF : banked)));
        add(4, bitmap ? "unused" : fmt::format("patterns at {:05X}", r(4) << 11 & ~banked));
        const int attributes = r(11) << 15 | r(5) << 7;
        add(5, 11,
            mode >= vdp::Mode::graphic3 ? fmt::format("sprite attributes at {:05X}, colours at {:05X}",
                                                      attributes & ~0x1FF, attributes & ~0x3FF)
                                        : fmt::format("sprite attributes at {:05X}", attributes));
        add(6, fmt::format("sprite patterns at {:05X}", r(6) << 11));
    }

    void add_picture() {
        add(7, chip.mode() == vdp::Mode::graphic7
                   ? fmt::format("border colour {}", r(7))
                   : fmt::format("border colour {}, text colour {}", r(7) & 15, r(7) >> 4));
        add(12, fmt::format("blinking text {} on {}", r(12) >> 4, r(12) & 15));
        add(13,
            r(13) ? fmt::format("blinks {} frames on, {} off", (r(13) >> 4) * 10, (r(13) & 15) * 10) : "no blinking");
        add(18, fmt::format("picture moved by x {:+}, y {:+}", adjustment(r(18) & 15), adjustment(r(18) >> 4)));
        add(19, fmt::format("line interrupt at line {}", r(19)));
        add(23, fmt::format("scrolled by {} lines", r(23)));
    }

    void add_ports() {
        add(14, fmt::format("port 98 points at {:05X}", chip.vram_address()));
        add(15, fmt::format("port 99 reads S#{}", r(15)));
        add(16, fmt::format("port 9A writes palette entry {}", r(16)));
        add(17, fmt::format("port 9B writes R#{}{}", r(17) & 0x3F, r(17) & 0x80 ? " only" : " onwards"));
    }

    void add_command() {
        int low = 32;
        for (const char* field : {"SX", "SY", "DX", "DY", "NX", "NY"}) {
            add(low, low + 1, fmt::format("{} = {}", field, (r(low + 1) & 3) << 8 | r(low)));
            low += 2;
        }
        add(44, fmt::format("colour {}", r(44)));
        add(45, flags(r(45), {{0x04, "leftwards", "rightwards"}, {0x08, "upwards", "downwards"}}));
        add(46, chip.command_running() ? fmt::format("{}, logical operation {}",
                                                     name(static_cast<vdp::CommandKind>(r(46) >> 4)), r(46) & 15)
                                       : "no command is running");
    }

    void add_statuses() {
        add_status(0, {{0x80, "frame flag"}, {0x40, "too many sprites on a line"}, {0x20, "sprites collided"}});
        add_status(1, {{0x01, "line flag"}});
        add_status(2, {{0x80, "ready for data"}, {0x40, "vertical blank"}, {0x10, "colour found"}, {0x01, "busy"}});
    }

    const vdp::V9938& chip;
    std::vector<RegisterRow> rows;
};

}  // namespace

std::vector<RegisterRow> describe_registers(const vdp::V9938& chip) {
    Describer describer{chip};
    describer.add_modes();
    describer.add_tables();
    describer.add_picture();
    describer.add_ports();
    describer.add_command();
    describer.add_statuses();
    return std::move(describer.rows);
}

}  // namespace msx2kit::sim
