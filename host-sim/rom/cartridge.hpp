// What a cartridge shows in each 8 KB window of its slot, and how writes change that.
// Of the SCC sound chip only the wave memory is here, as that is all a program can read back.
// Not simulated: writing to the flash memory of ASCII16-X.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "host-sim/rom/rom_file.hpp"

namespace msx2kit::sim {

class Cartridge {
public:
    explicit Cartridge(std::shared_ptr<const RomFile> rom);

    /// The bytes at `window` * 8 KB, or null where the cartridge does not answer. Valid until the next write.
    const std::uint8_t* window(unsigned window) const;
    /// The number that the mapper has for the bank at `address`; 0 without a mapper.
    unsigned bank_at(std::uint16_t address) const;
    void write(std::uint16_t address, std::uint8_t value);
    /// Whether a cartridge with SRAM would show that: ASCII8 by the bit above the ROM's banks, ASCII16 as bank 16.
    bool selects_sram(unsigned window) const { return selects_sram_[window]; }

    const RomFile& rom() const { return *rom_; }

private:
    void select(unsigned window, unsigned bank);
    void select_16k(unsigned page, unsigned bank);
    void write_konami_scc(std::uint16_t address, std::uint8_t value);
    void write_neo(std::uint16_t address, std::uint8_t value);
    void write_ascii16x(std::uint16_t address, std::uint8_t value);
    void show_scc();

    static constexpr int none = -1;
    std::shared_ptr<const RomFile> rom_;
    Mapper banking_;
    std::array<int, 8> banks_{none, none, none, none, none, none, none, none};  // in units of 8 KB
    std::array<bool, 8> selects_sram_{};
    std::array<std::uint16_t, 6> neo_banks_{};  // by window
    std::array<std::uint8_t, 128> scc_waves_;
    std::vector<std::uint8_t> scc_window_;  // 0x8000-0x9FFF while the SCC is switched in, else empty
};

}  // namespace msx2kit::sim
