#include "vdp/vram.hpp"

#include <algorithm>
#include <utility>

namespace msx2kit::vdp {

void Vram::watch() {
    written_.assign(size, 0);
    faults_.clear();
    display_set_up_ = display_counts_ = false;
}

void Vram::report(const Fault& fault) {
    if (std::ranges::find(faults_, fault.kind, &Fault::kind) == faults_.end()) faults_.push_back(fault);
}

std::vector<Fault> Vram::take_faults() {
    return std::exchange(faults_, {});
}

void Vram::check(std::uint32_t address, std::uint32_t count, Fault::Kind kind) {
    if (kind == Fault::Kind::displayed_unwritten && !display_counts_) return;
    for (auto at = address; at < address + count; ++at) {
        if (written_[at]) continue;
        report({.kind = kind, .time = now_, .address = interleaved_ ? (at << 1 | at >> 16) % size : at});
        return;
    }
}

}  // namespace msx2kit::vdp
