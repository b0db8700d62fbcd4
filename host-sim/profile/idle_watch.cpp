#include "host-sim/profile/idle_watch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "asmgen/diagnostic.hpp"

namespace msx2kit::sim {
namespace {

bool jumps_back(const Step& step) {
    return step.next.address <= step.at.address && step.stack_use == Step::StackUse::none;
}

/// Reading, and choosing what to read: a status register, a row of keys or a joystick.
bool only_asks(const PortAccess& access) {
    constexpr int status_select = 15;
    if (!access.write) return access.port != port::vram;
    if (access.port == port::vdp_control) return access.vdp_register.value_or(status_select) == status_select;
    return access.port == port::ppi_c || access.port == port::psg_select || access.port == port::psg_write;
}

}  // namespace

IdleCode parse_idle_code(const std::string& text, const Symbols& symbols) {
    for (const std::string& name : {'_' + text, text}) {
        if (const auto symbol = symbols.find(name))
            return {describe(symbols, {symbol->address, Device::cartridge, symbol->bank})};
    }
    const std::size_t plus = text.rfind('+'), dash = text.find('-');
    if (plus != std::string::npos && parse_hex(text.substr(plus + 1)))
        return {parse_idle_code(text.substr(0, plus), symbols).function + text.substr(plus)};
    const auto first = parse_hex(text.substr(0, dash));
    const auto last = dash == std::string::npos ? first : parse_hex(text.substr(dash + 1));
    if (!first || !last || *first > *last || *last > 0xFFFF) {
        throw Error({}, fmt::format("--idle names '{}', which is no symbol of the cartridge and no address", text),
                    "give a function or a label from the symbol file, or addresses such as 0x4100-0x410F");
    }
    const auto address = static_cast<std::uint16_t>(*first);
    if (dash == std::string::npos) return {describe(symbols, {address, Device::cartridge})};
    return {"", address, static_cast<std::uint16_t>(*last)};
}

IdleWatch::State IdleWatch::observe(const Step& step, bool heeds_vdp, const Z80& z80, FunctionMap& functions) {
    if (step.kind == Step::Kind::halted) {
        heads_.clear();
        return State::idle;
    }
    if (!named_.empty() && is_named(step, functions)) return jumps_back(step) ? State::goes_round : State::idle;
    if (!loop_.empty() && step.at.address == loop_[place_]) {
        place_ = (place_ + 1) % loop_.size();
        return place_ == 0 && step.next.address == loop_.front() ? State::goes_round : State::idle;
    }
    loop_.clear();
    trail_[steps_++ % longest_round] = step.at.address;
    if (changes_something(step) || heeds_vdp) {
        heads_.clear();
    } else if (jumps_back(step)) {
        look_for_loop(step, z80);
    }
    return State::busy;
}

bool IdleWatch::is_named(const Step& step, FunctionMap& functions) {
    if (named_sp_) {
        if (static_cast<std::int16_t>(step.sp - *named_sp_) > 0) named_sp_.reset();
        return true;
    }
    const bool named = std::ranges::any_of(named_, [&](const IdleCode& code) {
        return code.function.empty() ? step.at.address >= code.first && step.at.address <= code.last
                                     : functions[functions.at(step.at)].name == code.function;
    });
    if (named && step.stack_use == Step::StackUse::call) named_sp_ = step.sp;
    return named;
}

bool IdleWatch::changes_something(const Step& step) {
    if (step.port && !only_asks(*step.port)) return true;
    if (step.stack_use == Step::StackUse::call || step.stack_use == Step::StackUse::push) return false;
    bool changes = false;
    for (const MemoryAccess& write : step.writes) {
        const MemoryAccess before = std::exchange(written_[write.location.address % written_.size()], write);
        changes |= before.location != write.location || before.value != write.value;
    }
    return changes;
}

// A loop that comes back to the same state will go round until something outside it happens.
void IdleWatch::look_for_loop(const Step& step, const Z80& z80) {
    constexpr std::size_t most_heads = 8;
    const LoopHead now{step.next.address, z80.registers(), steps_};
    const auto same = std::ranges::find_if(heads_, [&](const LoopHead& head) {
        return head.address == now.address && head.registers == now.registers && steps_ - head.step <= longest_round;
    });
    if (same == heads_.end()) {
        if (heads_.size() == most_heads) heads_.erase(heads_.begin());
        return heads_.push_back(now);
    }
    for (std::size_t number = same->step; number < steps_; ++number) loop_.push_back(trail_[number % longest_round]);
    place_ = 0;
    heads_.clear();
}

}  // namespace msx2kit::sim
