// What the profiler and the hardware check find out. All times are T-states, M1 waits included.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "host-sim/rom/bus.hpp"

namespace msx2kit::sim {

struct FrameCost {
    TStates length = 0;     // from one vertical sync to the next
    TStates idle = 0;       // in HALT, or in a loop that only waits
    TStates interrupt = 0;  // in interrupt handlers; part of `busy`
    TStates commands = 0;   // while the command engine ran
    bool missed = false;    // the program was not ready for this frame: see docs/checking.md

    TStates busy() const { return length - idle; }
};

struct FunctionCost {
    std::string name;  // as in C, without the leading underscore
    std::uint16_t address = 0;
    std::uint16_t bank = 0;
    std::int64_t calls = 0;  // those that were under way as the frames began or ended too
    TStates self = 0;
    TStates inclusive = 0;            // with what it calls; without idle time and the interrupts that broke in
    TStates worst_call = 0;           // inclusive
    TStates self_in_worst_frame = 0;  // in the frame that `Profile::worst_frame` names
    TStates inclusive_in_worst_frame = 0;
};

enum class Rule : std::uint8_t {
    vram_too_fast,
    interrupt_splits_write,
    command_while_busy,
    adjust_while_busy,
    ram_unwritten,
    vram_unwritten,
    stack_overflow,
    v9958_only,
    psg_directions,
    fm_too_fast,
};

constexpr std::array<std::string_view, 10> rule_names{
    "vram-too-fast",  "interrupt-splits-write", "command-while-busy", "r18-while-busy", "ram-unwritten",
    "vram-unwritten", "stack-overflow",         "v9958-only",         "psg-directions", "fm-too-fast"};

constexpr std::string_view name_of(Rule rule) {
    return rule_names[static_cast<std::size_t>(rule)];
}

/// So long a program may show VRAM that it has yet to clear.
constexpr int starting_frames = 120;

/// The first time that one function broke one rule.
struct Finding {
    Rule rule{};
    int frame = 0;  // what happens between INIT and frame 0 counts as frame 0
    std::uint16_t address = 0;
    std::uint16_t bank = 0;
    std::string function;
    std::string fault;
    std::string cure;
    std::int64_t count = 1;
    bool is_remark = false;  // and no failure
};

/// A msx2kit game that has stopped ticking.
struct Stall {
    int frame = 0;                   // in which its last tick began
    int frames_waited = 0;           // for the next
    std::vector<std::string> calls;  // the function that does not return, and then its callers
    bool interrupts_off = false;
};

struct Profile {
    int first_frame = 0;  // the number of `frames[0]`
    std::vector<FrameCost> frames;
    bool ever_waited = true;              // if not, every frame counts as missed
    int worst_frame = 0;                  // the number of the first of the busiest
    std::vector<FunctionCost> functions;  // by self time, most first
    std::vector<Finding> findings;        // from INIT on, whatever `first_frame` is
};

/// One frame from its vertical sync, which is time 0; a scan line is 228 T-states.
struct Timeline {
    enum class Activity : std::uint8_t { main, interrupt, idle, command };
    struct Span {
        Activity activity{};
        TStates start = 0;
        TStates end = 0;
    };

    TStates length = 0;
    std::vector<Span> z80;       // with no gaps
    std::vector<Span> commands;  // while the command engine ran
};

struct CallSpan {
    TStates start = 0;
    TStates end = 0;
    std::uint32_t function = 0;
    int depth = 0;
};
constexpr std::size_t max_call_spans = 1'000'000;

/// All that happened in the frames of a profile.
struct Trace {
    TStates start = 0;  // of the first frame, from power-on, as the calls are timed
    std::vector<Timeline> frames;
    std::vector<CallSpan> calls;  // each before those that it makes; not all if there are `max_call_spans`
    std::vector<std::string> function_names;
};

}  // namespace msx2kit::sim
