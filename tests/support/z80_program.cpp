#include "tests/support/z80_program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "tests/support/program.hpp"

namespace msx2kit::test {
namespace {

constexpr std::string_view program_frame = R"(
    org 0x4000
    db "AB"
    dw start
    ds 12
start:
    di
    ld ix, {log}
    xor a
    ld ({done}), a
{code}
    ld a, 1
    ld ({done}), a
    jr $

; Each of these takes its arguments from the bytes after the call.
set_register:
    pop hl
    ld bc, 0x0299
    otir
    jp (hl)
start_command:
    call set_register
    db 32, 0x80 + 17
    pop hl
    ld bc, 0x0F9B
    otir
    jp (hl)
; In and out: A.
status:
    out (0x99), a
    ld a, 0x8F
    out (0x99), a
    in a, (0x99)
    ret
wait_for_blank:
    ld a, 2
    call status
    and 0x40
    jr nz, wait_for_blank
in_picture:
    in a, (0x99)
    and 0x40
    jr z, in_picture
    ret
; Out: DE = how often it asked.
wait_for_command:
    ld a, 2
    call status
    ld de, 0
still_busy:
    inc de
    in a, (0x99)
    rra
    jr c, still_busy
    ret
delay:
    dec bc
    ld a, b
    or c
    jr nz, delay
    ret
{apart}
    ds 0x8000 - $
)";

std::string on_separate_lines(std::string_view instructions) {
    std::string text(instructions);
    for (std::size_t at = 0; (at = text.find(" / ", at)) != std::string::npos;) text.replace(at, 3, "\n ");
    return " " + text + "\n";
}

}  // namespace

Z80Program& Z80Program::add(std::string_view instructions) {
    code_ += on_separate_lines(instructions);
    return *this;
}

Z80Program& Z80Program::add_apart(std::string_view instructions) {
    apart_ += on_separate_lines(instructions);
    return *this;
}

std::string Z80Program::add_data(std::span<const std::uint8_t> bytes) {
    std::string label = fmt::format("data{}", ++labels_);
    add_apart(fmt::format("{}: db {}", label, fmt::join(bytes, ",")));
    return label;
}

Z80Program& Z80Program::set(int number, int value) {
    return add(fmt::format("call set_register / db {}, {}", value & 0xFF, 0x80 + number));
}

Z80Program& Z80Program::aim_vram(int address, bool to_write) {
    set(14, address >> 14);
    return add(fmt::format("call set_register / db {}, {}", address & 0xFF, (address >> 8 & 0x3F) | to_write << 6));
}

Z80Program& Z80Program::write_vram(int address, std::span<const std::uint8_t> bytes) {
    return aim_vram(address).add(
        fmt::format("ld hl, {} / ld bc, {} / otir", add_data(bytes), (bytes.size() & 0xFF) << 8 | 0x98));
}

Z80Program& Z80Program::set_palette(int entry, int levels) {
    return set(16, entry).add(
        fmt::format("ld a, {} / out (0x9A), a / ld a, {} / out (0x9A), a", levels & 0xFF, levels >> 8 & 0xFF));
}

Z80Program& Z80Program::command(int sx, int sy, int dx, int dy, int nx, int ny, int colour, int argument,
                                int operation) {
    return add(fmt::format("call start_command / dw {} / db {}, {}, {}",
                           fmt::join(std::array{sx, sy, dx, dy, nx, ny}, ","), colour, argument, operation));
}

Z80Program& Z80Program::wait_for_command() {
    return add("call wait_for_command");
}

Z80Program& Z80Program::wait_for_blank() {
    return add("call wait_for_blank");
}

Z80Program& Z80Program::delay(int t_states) {
    return add(fmt::format("ld bc, {} / call delay", std::max(1, t_states / 30)));
}

Z80Program& Z80Program::log(std::string_view z80_register) {
    return add(fmt::format("ld (ix), {} / inc ix", z80_register));
}

Z80Program& Z80Program::log_status(int number) {
    return add(fmt::format("ld a, {} / call status", number)).log();
}

std::filesystem::path Z80Program::assemble(const std::filesystem::path& rom) const {
    const auto source = std::filesystem::path(rom).replace_extension(".asm");
    write_text(source, fmt::format(program_frame, fmt::arg("log", log_start), fmt::arg("done", done_flag),
                                   fmt::arg("code", code_), fmt::arg("apart", apart_)));
    run_ok({{"pasmo", source.string(), rom.string(), std::filesystem::path(rom).replace_extension(".sym").string()}});
    if (std::filesystem::file_size(rom) != 0x4000) throw std::runtime_error("the program is over 16 KB");
    return rom;
}

}  // namespace msx2kit::test
