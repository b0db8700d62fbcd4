// Small cartridges for tests, written in Z80 assembly and built by pasmo.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace msx2kit::test {

/// Starts with interrupts off. IX points at the next free byte of a log in RAM.
class Z80Program {
public:
    static constexpr std::uint16_t log_start = 0xC000, log_size = 0x2000;
    /// Becomes 1 once the code has run to its end, where it waits for ever.
    static constexpr std::uint16_t done_flag = 0xE000;

    /// Instructions are separated by " / " or by new lines.
    Z80Program& add(std::string_view instructions);
    /// For routines and data, which go after the end.
    Z80Program& add_apart(std::string_view instructions);
    /// Returns their label.
    std::string add_data(std::span<const std::uint8_t> bytes);

    Z80Program& set(int number, int value);
    Z80Program& aim_vram(int address, bool to_write = true);
    Z80Program& write_vram(int address, std::span<const std::uint8_t> bytes);
    Z80Program& set_palette(int entry, int levels);
    /// R#32 to R#46.
    Z80Program& command(int sx, int sy, int dx, int dy, int nx, int ny, int colour, int argument, int operation);
    Z80Program& wait_for_command();
    /// Until the next vertical blank begins.
    Z80Program& wait_for_blank();
    /// About this many T-states.
    Z80Program& delay(int t_states);
    Z80Program& log(std::string_view z80_register = "a");
    Z80Program& log_status(int number);

    /// Writes a 16 KB ROM and its symbol file, and returns `rom`.
    std::filesystem::path assemble(const std::filesystem::path& rom) const;

private:
    std::string code_, apart_;
    int labels_ = 0;
};

}  // namespace msx2kit::test
