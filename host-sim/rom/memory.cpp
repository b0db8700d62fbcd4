#include "host-sim/rom/memory.hpp"

namespace msx2kit::sim {
namespace {

constexpr std::uint8_t empty_slot = 0xFF;
constexpr auto empty_window = [] {
    std::array<std::uint8_t, window_size> bytes{};
    bytes.fill(empty_slot);
    return bytes;
}();

constexpr std::uint16_t pac_start = 0x4000, pac_lock = pac_start + SAVE_PAC_SIZE;
constexpr std::array<std::uint8_t, 2> pac_key{0x4D, 0x69};
constexpr std::uint16_t first_writable_sram = 0x8000;

}  // namespace

Memory::Memory(std::shared_ptr<const Bios> bios, Cartridge cartridge) : parts_{std::move(bios), std::move(cartridge)} {
    map();
}

Memory::Memory(const Memory& other) : parts_(other.parts_) {
    map();
}

Location Memory::locate(std::uint16_t address) const {
    if (is_subslot_register(address)) return {address};
    Location location{address, devices_[address / page_size]};
    if (location.device == Device::cartridge) location.bank = parts_.cartridge.bank_at(address);
    if (location.device == Device::ram) location.bank = parts_.segments[address / page_size];
    return location;
}

void Memory::set_cartridge(Cartridge cartridge) {
    parts_.cartridge = std::move(cartridge);
    map();
}

void Memory::fit(SaveDevice device) {
    parts_.save_device = device;
    map();
}

void Memory::set_slots(std::uint8_t slots) {
    parts_.slots = slots;
    map();
}

void Memory::set_segment(unsigned page, std::uint8_t segment) {
    parts_.segments[page] = segment % ram_segments;
    map();
}

void Memory::write_register(std::uint16_t address, std::uint8_t value) {
    const Device device = devices_[address / page_size];
    if (is_subslot_register(address)) {
        parts_.subslots = value;
        map();
    } else if (device == Device::pac && (address & ~1) == pac_lock) {
        parts_.pac_lock[address & 1] = value;
        map();
    } else if (shows_saves(address / window_size) && (device == Device::pac || address >= first_writable_sram)) {
        // A chip that is smaller than its window repeats in it.
        const std::size_t chip = type_of(rom().mapper).sram_size, size = chip != 0 ? chip : window_size;
        for (std::size_t at = address % size; at < window_size; at += size) parts_.saves[at] = value;
    } else if (device == Device::cartridge) {
        parts_.cartridge.write(address, value);
        map();
    }
}

bool Memory::shows_saves(unsigned window) const {
    if (devices_[window / 2] == Device::pac) return window == pac_start / window_size && parts_.pac_lock == pac_key;
    return parts_.save_device == SaveDevice::sram && devices_[window / 2] == Device::cartridge &&
           parts_.cartridge.selects_sram(window);
}

Device Memory::device_in(unsigned page) const {
    const unsigned slot = parts_.slots >> 2 * page & 3;
    const unsigned subslot = parts_.subslots >> 2 * page & 3;
    if (slot == 0 && page < 3) return Device::bios;
    if (slot == 1) return Device::cartridge;
    if (slot == 2 && page == 1 && parts_.save_device == SaveDevice::pac) return Device::pac;
    if (slot == 3 && subslot == 0 && page == 0) return Device::sub_bios;
    if (slot == 3 && subslot == 1 && page == 1 && !parts_.bios->music.empty()) return Device::music_bios;
    if (slot == 3 && subslot == 2) return Device::ram;
    return Device::none;
}

const std::uint8_t* Memory::find_window(unsigned window) const {
    if (shows_saves(window)) return parts_.saves.data();
    switch (devices_[window / 2]) {
        case Device::bios:
            return &parts_.bios->main[window * window_size];
        case Device::sub_bios:
            return &parts_.bios->sub[window * window_size];
        case Device::music_bios:
            return &parts_.bios->music[window % 2 * window_size];
        case Device::cartridge:
            return parts_.cartridge.window(window);
        case Device::ram:
            return writable_[window / 2] + window % 2 * window_size;
        default:
            return nullptr;
    }
}

void Memory::map() {
    for (unsigned page = 0; page < devices_.size(); ++page) {
        devices_[page] = device_in(page);
        writable_[page] = nullptr;
        if (devices_[page] != Device::ram) continue;
        std::vector<std::uint8_t>& segment = parts_.ram[parts_.segments[page]];
        segment.resize(page_size, 0xFF);  // what openMSX's RAM holds at power-on
        writable_[page] = segment.data();
    }
    for (unsigned window = 0; window < readable_.size(); ++window) {
        const std::uint8_t* bytes = find_window(window);
        readable_[window] = bytes != nullptr ? bytes : empty_window.data();
    }
}

}  // namespace msx2kit::sim
