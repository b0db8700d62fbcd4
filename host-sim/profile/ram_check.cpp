#include "host-sim/profile/ram_check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "host-sim/profile/function_map.hpp"

namespace msx2kit::sim {
namespace {

using StackUse = Step::StackUse;

constexpr std::uint16_t page_3 = 0xC000;

bool is_plain(const Step& step) {
    return step.kind == Step::Kind::instruction && step.prefix != 0xCB && step.prefix != 0xED;
}

bool adds_sp(const Step& step) {
    return is_plain(step) && step.opcode == 0x39;
}

bool stores_sp(const Step& step) {
    return step.prefix == 0xED && step.opcode == 0x73;
}

/// LD (nn),A and LD (nn),rr.
bool stores_by_address(const Step& step) {
    if (step.prefix == 0xED) return (step.opcode & 0xCF) == 0x43;
    return is_plain(step) && (step.opcode == 0x32 || step.opcode == 0x22);
}

/// LDI, LDD, LDIR and LDDR.
bool copies(const Step& step) {
    return step.prefix == 0xED && (step.opcode & 0xE7) == 0xA0;
}

bool holds_variables(const Area& area) {
    return area.name == "_DATA" || area.name == "_INITIALIZED" || area.name == "_BSS" || area.name == "_HEAP";
}

std::string name_byte(const Symbols& symbols, Location location) {
    const std::string address = fmt::format("0x{:04X}", location.address);
    return symbols.covering(location) == nullptr ? address
                                                 : fmt::format("{} ({})", address, describe(symbols, location));
}

}  // namespace

Violation unwritten_ram(const Decision& decision, const Symbols& symbols) {
    constexpr std::array uses{"decides a jump", "decides an address", "is sent to a port or a mapper",
                              "is run as code"};
    return {Rule::ram_unwritten,
            fmt::format("RAM at {} was never written, and what it held {}", name_byte(symbols, decision.taint.source()),
                        uses[static_cast<std::size_t>(decision.kind)]),
            "give it a value first, or clear RAM at the start: a real machine starts with rubbish in it"};
}

RamCheck::RamCheck(const Memory& memory, std::uint16_t sp, const Symbols& symbols) {
    for (const Area& area : symbols.areas())
        if (holds_variables(area)) variables_.push_back(area);
    // A msx2kit game's symbols have no areas, but say where its variables end.
    if (const auto end = symbols.find("free_ram"); end && variables_.empty() && end->address > page_3)
        variables_.push_back({"the game", page_3, 0, static_cast<std::uint32_t>(end->address - page_3)});
    for (std::uint16_t address = sp; address < 0xFFFF; ++address) use_of(memory.locate(address)) = Use::stack;
    find_floor(sp);
}

RamCheck::Use& RamCheck::use_of(Location location) {
    std::vector<Use>& segment = uses_[location.bank];
    if (segment.empty()) segment.resize(page_size);
    return segment[location.address % page_size];
}

void RamCheck::observe(const Step& step, const Symbols& symbols, Violations& found) {
    follow_stack_pointer(step, found);
    if (!step.reads.empty()) check_reads(step, symbols, found);
    if (step.writes.empty()) return;
    const bool pushes = step.stack_use == StackUse::call || (step.stack_use == StackUse::push && !borrowed_);
    pushes ? check_push(step, symbols, found) : note_writes(step);
}

void RamCheck::follow_stack_pointer(const Step& step, Violations& found) {
    if (step.stack_use == StackUse::load) {
        borrowed_ = saved_sp_ && *saved_sp_ != step.sp;
        if (!borrowed_) saved_sp_.reset();
        if (!making_frame_) find_floor(step.sp);
    } else if (step.stack_use == StackUse::call || step.stack_use == StackUse::ret) {
        borrowed_ = false;
        saved_sp_.reset();
    }
    making_frame_ = adds_sp(step);
    if ((making_frame_ || stores_sp(step)) && !borrowed_) saved_sp_ = step.sp;

    if (floor_ && step.sp != 0 && step.sp < floor_->address + floor_->size) {
        report_overflow(fmt::format("the stack reaches 0x{:04X}, and the variables of {} go up to 0x{:04X}", step.sp,
                                    floor_->name, floor_->address + floor_->size - 1),
                        found);
    }
}

void RamCheck::find_floor(std::uint16_t sp) {
    floor_.reset();
    for (const Area& area : variables_) {
        if (area.address >= sp) continue;
        if (!floor_ || area.address > floor_->address) floor_ = area;
    }
    // A stack that is put among the variables has room of its own there.
    if (floor_ && floor_->holds(sp - 1)) floor_.reset();
}

void RamCheck::check_reads(const Step& step, const Symbols& symbols, Violations& found) {
    // Compiled code pops bytes that it never pushed, to free locals and to store into them.
    const bool pops = step.stack_use == StackUse::pop || step.stack_use == StackUse::exchange;
    const bool on_stack = (pops && !borrowed_) || step.stack_use == StackUse::ret;
    for (const MemoryAccess& read : step.reads) {
        if (read.location.device != Device::ram) return;
        Use& use = use_of(read.location);
        if (on_stack && use == Use::over_data) use = Use::lost_data;
        if (on_stack || pops || copies(step) || read.location.address >= step.sp) continue;
        if (use == Use::data) use = Use::variable;
        if (use != Use::lost_data) continue;
        report_overflow(fmt::format("{} is read after the stack overwrote it", name_byte(symbols, read.location)),
                        found);
    }
}

void RamCheck::check_push(const Step& step, const Symbols& symbols, Violations& found) {
    for (const MemoryAccess& write : step.writes) {
        if (write.location.device != Device::ram) {
            report_overflow(fmt::format("the stack reaches 0x{:04X}, which is not RAM", write.location.address), found);
            continue;
        }
        Use& use = use_of(write.location);
        if (use == Use::variable) {
            report_overflow(fmt::format("the stack overwrites the variable at {}", name_byte(symbols, write.location)),
                            found);
        }
        use = use == Use::unwritten || use == Use::stack ? Use::stack : Use::over_data;
    }
}

void RamCheck::note_writes(const Step& step) {
    // A copy of what was never written is no more defined than the original.
    const MemoryAccess* source = copies(step) && !step.reads.empty() ? step.reads.begin() : nullptr;
    const bool undefined =
        source != nullptr && source->location.device == Device::ram && use_of(source->location) == Use::unwritten;
    for (const MemoryAccess& write : step.writes) {
        if (write.location.device != Device::ram) continue;
        Use& use = use_of(write.location);
        if (undefined) {
            use = Use::unwritten;
        } else if (write.location.address >= step.sp && !borrowed_) {
            use = Use::stack;  // a local variable, or memory that the stack grows away from
        } else if (use != Use::variable) {
            use = stores_by_address(step) && write.location.address < step.sp ? Use::variable : Use::data;
        }
    }
}

// What follows an overflow is no more than its result.
void RamCheck::report_overflow(std::string fault, Violations& found) {
    if (std::exchange(overflowed_, true)) return;
    found.push_back(
        {Rule::stack_overflow, std::move(fault),
         "use fewer or smaller locals and nested calls, or leave more room between the variables and the stack"});
}

}  // namespace msx2kit::sim
