// Follows calls, returns and jumps, and charges each instruction to the function that is running and to its callers.
// All figures come from the same calls, so own <= total <= calls * worst call.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "host-sim/profile/function_map.hpp"
#include "host-sim/profile/profile.hpp"
#include "host-sim/rom/step.hpp"

namespace msx2kit::sim {

class FunctionTimer {
public:
    /// An `idle` step costs nothing. What lies past `frame_end` is left for the next frame.
    void observe(const Step& step, bool idle, TStates frame_end, FunctionMap& functions);
    /// Adds the frame's figures to the totals if it is `counted`.
    void end_frame(bool counted, bool worst_so_far, FunctionMap& functions);
    void keep_spans() { keeps_spans_ = true; }

    bool in_interrupt() const { return interrupts_ > 0; }
    /// The functions that have been running for at least so many frames without returning, the innermost first.
    std::vector<FunctionMap::Index> running_for(int frames) const;
    std::vector<FunctionCost> costs(const FunctionMap& functions) const;
    /// The calls of the counted frames, each before those that it makes.
    std::vector<CallSpan> spans() const;

private:
    /// A function that has been entered and has not yet returned.
    struct Call {
        enum class Entry : std::uint8_t { called, interrupt, jumped };  // one jumped to returns with the call below it
        FunctionMap::Index function = 0;
        Entry entry = Entry::called;
        bool within_bios = false;  // which is all one function
        bool recursive = false;
        std::uint16_t slot = 0;  // where its return address is on the stack
        std::uint16_t return_address = 0;
        TStates began = 0;    // by `now_`
        TStates entered = 0;  // by `work_`
        TStates charged = 0;  // up to here
        TStates spent = 0;    // in the counted frames
        int frames = 0;       // that have ended since it was entered
    };
    struct Figures {
        std::int64_t calls = 0;
        TStates self = 0, inclusive = 0, worst_call = 0;
    };
    struct Unfinished {
        Step step;
        bool idle = false;
    };

    Figures& figures(FunctionMap::Index function);
    void run_to(TStates time, bool idle);
    void follow(const Step& step, FunctionMap& functions);
    void follow_call(const Step& step, FunctionMap& functions);
    bool follow_return(const Step& step);
    void follow_jump(const Step& step, bool returned, FunctionMap& functions);
    void enter(Call call);
    void leave_down_to(std::size_t depth);
    void charge(Call& call, TStates work);
    void add_span(std::size_t depth, std::vector<CallSpan>& spans) const;

    std::vector<Call> calls_;
    int interrupts_ = 0;
    TStates now_ = 0;
    /// A clock that stands still while the program is idle, and is put back at the end of an interrupt.
    TStates work_ = 0;
    std::optional<Unfinished> unfinished_;
    std::vector<Figures> frame_, worst_frame_, total_;  // by function
    bool keeps_spans_ = false;
    std::vector<CallSpan> spans_;
};

}  // namespace msx2kit::sim
