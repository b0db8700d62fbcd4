#include "host-sim/rom/cartridge.hpp"

#include <algorithm>

namespace msx2kit::sim {
namespace {

constexpr unsigned first_window = 2;  // 0x4000
constexpr unsigned scc_window = 4;    // 0x8000
constexpr std::uint16_t scc_start = 0x9800;
constexpr std::uint16_t scc_end = 0xA000;
constexpr std::size_t scc_mirror_size = 0x100;
constexpr std::uint8_t scc_bank = 0x3F;
constexpr unsigned konami_banks = 32;
constexpr unsigned ascii16_sram_bank = 0x10;

/// A bank number past the end loses its high bits; if it is still past the end, nothing answers.
int wrap_bank(unsigned bank, unsigned count, unsigned mask) {
    if (bank >= count) bank &= mask;
    return bank < count ? static_cast<int>(bank) : -1;
}

}  // namespace

Cartridge::Cartridge(std::shared_ptr<const RomFile> rom)
    : rom_(std::move(rom)), banking_(type_of(rom_->mapper).banking) {
    scc_waves_.fill(0xFF);
    switch (banking_) {
        case Mapper::plain:
            for (unsigned window = 0; window < banks_.size(); ++window)
                select(window, window - rom_->plain_base / window_size);
            break;
        case Mapper::ascii16:
            select_16k(1, 0);
            select_16k(2, 0);
            break;
        case Mapper::ascii8:
            for (unsigned index = 0; index < 4; ++index) select(first_window + index, 0);
            break;
        case Mapper::neo8:
            for (unsigned window = 0; window < neo_banks_.size(); ++window) select(window, 0);
            break;
        case Mapper::neo16:
        case Mapper::ascii16x:
            for (unsigned page = 0; page < (banking_ == Mapper::neo16 ? 3 : 4); ++page) select_16k(page, 0);
            break;
        default:
            for (unsigned index = 0; index < 4; ++index) select(first_window + index, index);
            break;
    }
}

const std::uint8_t* Cartridge::window(unsigned window) const {
    if (window == scc_window && !scc_window_.empty()) return scc_window_.data();
    return banks_[window] == none ? nullptr : &rom_->bytes[banks_[window] * window_size];
}

unsigned Cartridge::bank_at(std::uint16_t address) const {
    if (banking_ == Mapper::plain) return 0;
    const unsigned bank = std::max(banks_[address / window_size], 0);
    return banking_ == Mapper::ascii16 || banking_ == Mapper::neo16 || banking_ == Mapper::ascii16x ? bank / 2 : bank;
}

void Cartridge::write(std::uint16_t address, std::uint8_t value) {
    const bool ascii_register = address >= 0x6000 && address < 0x8000;
    switch (banking_) {
        case Mapper::generic8:
            select(address / window_size, value);
            break;
        case Mapper::ascii8:
            if (ascii_register) select(first_window + (address >> 11 & 3), value);
            break;
        case Mapper::ascii16:
            if (ascii_register && (address & 0x0800) == 0) select_16k(address < 0x7000 ? 1 : 2, value);
            break;
        case Mapper::konami:
            if (address >= 0x6000 && address < 0xC000) select(address / window_size, value);
            break;
        case Mapper::konami_scc:
            write_konami_scc(address, value);
            break;
        case Mapper::neo8:
        case Mapper::neo16:
            write_neo(address, value);
            break;
        case Mapper::ascii16x:
            write_ascii16x(address, value);
            break;
        default:
            break;
    }
}

void Cartridge::select(unsigned window, unsigned bank) {
    const auto count = static_cast<unsigned>(rom_->bytes.size() / window_size);
    banks_[window] = wrap_bank(bank, count, (banking_ == Mapper::konami ? konami_banks : count) - 1);
    selects_sram_[window] = (bank & count) != 0;
    // Konami's two mappers each leave an address line undecoded, so pages 0 and 3 repeat the others.
    if (banking_ == Mapper::konami) banks_[window ^ 2] = banks_[window];
    if (banking_ == Mapper::konami_scc) banks_[window ^ 4] = banks_[window];
}

void Cartridge::select_16k(unsigned page, unsigned bank) {
    const auto halves = static_cast<int>(rom_->bytes.size() / window_size);
    const unsigned count = (halves + 1) / 2;
    const int wrapped = wrap_bank(bank, count, count - 1);
    for (int half = 0; half < 2; ++half) {
        const int small_bank = 2 * wrapped + half;
        banks_[2 * page + half] = small_bank >= 0 && small_bank < halves ? small_bank : none;
        selects_sram_[2 * page + half] = bank == ascii16_sram_bank;
    }
}

// The registers are 2 KB apart from 0x5000, and repeat in every page. An odd address has the bank's high bits.
void Cartridge::write_neo(std::uint16_t address, std::uint8_t value) {
    const int window = (address >> 11 & 7) - 2;
    if (window < 0 || (banking_ == Mapper::neo16 && window % 2 != 0)) return;
    std::uint16_t& bank = neo_banks_[window];
    bank = address % 2 == 0 ? (bank & 0xF00) | value : (value & 0x0F) << 8 | (bank & 0xFF);
    banking_ == Mapper::neo8 ? select(window, bank) : select_16k(window / 2, bank);
}

// The registers are at 0x6000 and 0x7000, and they and the banks repeat. A8 to A11 are the bank's high bits.
void Cartridge::write_ascii16x(std::uint16_t address, std::uint8_t value) {
    if ((address & 0x2000) == 0) return;
    const unsigned page = (address & 0x1000) == 0 ? 1 : 2, bank = (address & 0x0F00) | value;
    select_16k(page, bank);
    select_16k(page ^ 2, bank);
}

void Cartridge::write_konami_scc(std::uint16_t address, std::uint8_t value) {
    if (address < 0x5000 || address >= 0xC000) return;
    if (!scc_window_.empty() && address >= scc_start && address < scc_end) {
        const std::size_t index = address % scc_mirror_size;
        if (index >= scc_waves_.size()) return;
        scc_waves_[index] = value;
        for (std::size_t at = scc_start + index; at < scc_end; at += scc_mirror_size)
            scc_window_[at % window_size] = value;
    } else if ((address & 0x1800) == 0x1000) {
        select(address / window_size, value);
        if (address / window_size != scc_window) return;
        scc_window_.clear();
        if ((value & scc_bank) == scc_bank) show_scc();
    }
}

void Cartridge::show_scc() {
    const std::uint8_t* bank = window(scc_window);
    scc_window_.assign(window_size, 0xFF);
    if (bank != nullptr) std::copy_n(bank, scc_start % window_size, scc_window_.begin());
    for (std::size_t at = scc_start; at < scc_end; at += scc_mirror_size)
        std::ranges::copy(scc_waves_, &scc_window_[at % window_size]);
}

}  // namespace msx2kit::sim
