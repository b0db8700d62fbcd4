// The Z80's 64 KB as the slots make it up: C-BIOS in 0 and 3-0, the cartridge in 1, perhaps a PAC in 2,
// MSX-MUSIC in 3-1, and 512 KB of mapped RAM in 3-2.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "host-sim/rom/bios.hpp"
#include "host-sim/rom/cartridge.hpp"
#include "host-sim/saves.hpp"

namespace msx2kit::sim {

enum class Device : std::uint8_t { none, bios, sub_bios, music_bios, cartridge, pac, ram };

/// What an address stands for at some moment.
struct Location {
    std::uint16_t address = 0;
    Device device = Device::none;
    std::uint16_t bank = 0;  // the cartridge's bank or the RAM's segment

    bool in_bios() const {
        return device == Device::bios || device == Device::sub_bios || device == Device::music_bios;
    }
    std::uint16_t rom_bank() const { return device == Device::cartridge ? bank : 0; }
    bool operator==(const Location&) const = default;
};

class Memory {
public:
    static constexpr unsigned ram_segments = 32;

    Memory(std::shared_ptr<const Bios> bios, Cartridge cartridge);
    Memory(const Memory& other);
    Memory& operator=(const Memory&) = delete;

    std::uint8_t read(std::uint16_t address) const {
        if (is_subslot_register(address)) [[unlikely]]
            return ~parts_.subslots;
        return readable_[address / window_size][address % window_size];
    }
    void write(std::uint16_t address, std::uint8_t value) {
        std::uint8_t* page = writable_[address / page_size];
        if (page == nullptr || address == subslot_register) [[unlikely]]
            return write_register(address, value);
        page[address % page_size] = value;
    }
    Location locate(std::uint16_t address) const;
    const RomFile& rom() const { return parts_.cartridge.rom(); }
    void set_cartridge(Cartridge cartridge);

    /// Not simulated: the two bytes that open a PAC do not read back.
    void fit(SaveDevice device);
    const SaveBytes& saves() const { return parts_.saves; }
    void set_saves(const SaveBytes& bytes) { parts_.saves = bytes; }

    /// Port 0xA8.
    std::uint8_t slots() const { return parts_.slots; }
    void set_slots(std::uint8_t slots);
    /// Ports 0xFC to 0xFF.
    std::uint8_t segment(unsigned page) const { return parts_.segments[page]; }
    void set_segment(unsigned page, std::uint8_t segment);

private:
    static constexpr std::uint16_t subslot_register = 0xFFFF;

    bool is_subslot_register(std::uint16_t address) const {
        return address == subslot_register && parts_.slots >> 6 == 3;
    }
    void write_register(std::uint16_t address, std::uint8_t value);
    bool shows_saves(unsigned window) const;
    Device device_in(unsigned page) const;
    const std::uint8_t* find_window(unsigned window) const;
    void map();

    struct Parts {
        std::shared_ptr<const Bios> bios;
        Cartridge cartridge;
        std::array<std::vector<std::uint8_t>, ram_segments> ram{};  // empty until switched in, to keep copies small
        std::array<std::uint8_t, 4> segments{};
        std::uint8_t slots = 0;
        std::uint8_t subslots = 0;
        SaveDevice save_device = SaveDevice::none;
        SaveBytes saves = blank_saves;
        std::array<std::uint8_t, 2> pac_lock{};
    };
    // These point into `parts_`, so a copy makes its own.
    std::array<const std::uint8_t*, 8> readable_{};
    std::array<std::uint8_t*, 4> writable_{};
    std::array<Device, 4> devices_{};
    Parts parts_;
};

}  // namespace msx2kit::sim
