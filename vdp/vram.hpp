// 128 KB of video memory, which can also tell when a byte is used before it was written.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "vdp/inspection.hpp"

namespace msx2kit::vdp {

/// Addresses are physical: see `physical`.
class Vram {
public:
    static constexpr std::uint32_t size = 0x20000;

    /// Where a program's address lies in the chips.
    static constexpr std::uint32_t physical(std::uint32_t address, bool interleaved) {
        return (interleaved ? address << 16 | (address % size) >> 1 : address) % size;
    }

    std::span<const std::uint8_t> bytes() const { return bytes_; }
    std::uint8_t peek(std::uint32_t address) const { return bytes_[address]; }

    std::uint8_t read(std::uint32_t address, Fault::Kind if_unwritten) {
        if (watching()) check(address, 1, if_unwritten);
        return bytes_[address];
    }

    const std::uint8_t* read(std::uint32_t address, std::uint32_t count, Fault::Kind if_unwritten) {
        if (watching()) check(address, count, if_unwritten);
        return &bytes_[address];
    }

    void write(std::uint32_t address, std::uint8_t value) {
        if (watching()) written_[address] = 1;
        bytes_[address] = value;
    }

    void watch();
    bool watching() const { return !written_.empty(); }
    /// What the BIOS left on the screen is not the program's fault, so the display counts from the first frame
    /// after the program has set it up.
    void note_display_set_up() { display_set_up_ = true; }
    void note_frame_start() { display_counts_ = display_set_up_; }
    /// Gives the faults that follow their time and their kind of address.
    void set_context(Cycles now, bool interleaved) {
        now_ = now;
        interleaved_ = interleaved;
    }
    void report(const Fault& fault);
    std::vector<Fault> take_faults();

private:
    void check(std::uint32_t address, std::uint32_t count, Fault::Kind kind);

    std::vector<std::uint8_t> bytes_ = std::vector<std::uint8_t>(size);
    std::vector<std::uint8_t> written_;
    std::vector<Fault> faults_;
    bool display_set_up_ = false;
    bool display_counts_ = false;
    Cycles now_ = 0;
    bool interleaved_ = false;
};

}  // namespace msx2kit::vdp
