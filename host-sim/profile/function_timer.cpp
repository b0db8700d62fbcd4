#include "host-sim/profile/function_timer.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace msx2kit::sim {
namespace {

constexpr std::size_t max_depth = 256;  // deeper than this, a program has lost its way
constexpr int most_arguments = 32;      // bytes that a function removes from the stack as it returns

std::uint16_t word_written(const Step& step) {
    std::uint16_t word = 0;
    for (const MemoryAccess& byte : step.writes) word |= byte.value << (byte.location.address == step.sp ? 0 : 8);
    return word;
}

/// JP (HL) is how sdcc returns from a function that removes its arguments.
bool may_return(const Step& step) {
    return step.stack_use == Step::StackUse::ret || (step.opcode == 0xE9 && step.prefix != 0xCB);
}

}  // namespace

void FunctionTimer::observe(const Step& step, bool idle, TStates frame_end, FunctionMap& functions) {
    if (calls_.empty()) {
        now_ = step.start;
        enter({.function = functions.at(step.at)});
    }
    if (step.kind == Step::Kind::interrupt) follow_call(step, functions);
    run_to(std::min(step.end, frame_end), idle);
    if (step.end > frame_end) {
        unfinished_ = {step, idle};
    } else {
        follow(step, functions);
    }
}

void FunctionTimer::run_to(TStates time, bool idle) {
    const TStates passed = time - std::exchange(now_, time);
    if (idle) return;
    figures(calls_.back().function).self += passed;
    work_ += passed;
}

void FunctionTimer::follow(const Step& step, FunctionMap& functions) {
    if (step.kind != Step::Kind::instruction) return;
    if (step.stack_use == Step::StackUse::call) return follow_call(step, functions);
    follow_jump(step, may_return(step) && follow_return(step), functions);
}

void FunctionTimer::follow_call(const Step& step, FunctionMap& functions) {
    // A call whose return address is overwritten was abandoned, as when the stack pointer is set anew.
    const auto abandoned = std::ranges::find(calls_.begin() + 1, calls_.end(), step.sp, &Call::slot);
    const bool interrupt = step.kind == Step::Kind::interrupt;
    // But an interrupt may come while a function holds its return address in a register.
    const bool only_lifted = interrupt && abandoned != calls_.end() && abandoned->slot == calls_.back().slot;
    leave_down_to(calls_.size() >= max_depth ? 1 : only_lifted ? calls_.size() : abandoned - calls_.begin());

    functions.add_entry(step.next);
    enter({.function = functions.at(step.next),
           .entry = interrupt ? Call::Entry::interrupt : Call::Entry::called,
           .within_bios = !interrupt && step.next.in_bios() && calls_.back().function == FunctionMap::bios,
           .slot = step.sp,
           .return_address = word_written(step)});
}

bool FunctionTimer::follow_return(const Step& step) {
    bool innermost = true;
    for (std::size_t depth = calls_.size() - 1; depth > 0; --depth) {
        const Call& call = calls_[depth];
        if (call.entry == Call::Entry::jumped) continue;
        const auto popped = static_cast<std::int16_t>(step.sp - call.slot);
        // A routine that builds its caller's stack frame leaves more on the stack than it found.
        const bool to_caller = call.return_address == step.next.address && (popped > 0 || innermost);
        // Such as past data that follows the call, or to code that switches banks back.
        const bool elsewhere = step.stack_use == Step::StackUse::ret && popped == 2;
        const bool past_arguments = innermost && popped > 2 && popped <= 2 + most_arguments;
        if (to_caller || elsewhere || past_arguments) return leave_down_to(depth), true;
        innermost = false;
    }
    return false;
}

// Only a jump to its start enters a function. Code that is shared by a jump into it is charged to the one that jumped.
void FunctionTimer::follow_jump(const Step& step, bool returned, FunctionMap& functions) {
    if (!returned && step.next.device != step.at.device && !may_return(step)) functions.add_entry(step.next);
    const FunctionMap::Index function = functions.at(step.next);
    if (function == calls_.back().function) return;
    // PUSH and RET is how a switcher of banks hands over, and it has no part in what follows.
    if (!returned && step.stack_use == Step::StackUse::ret && calls_.back().entry == Call::Entry::jumped)
        leave_down_to(calls_.size() - 1);
    for (std::size_t depth = calls_.size(); depth-- > 0;) {
        if (calls_[depth].function == function) return leave_down_to(depth + 1);
        if (calls_[depth].entry != Call::Entry::jumped) break;
    }
    if (function != FunctionMap::bios && functions[function].start.address != step.next.address) return;
    if (calls_.size() >= max_depth) leave_down_to(1);
    enter({.function = function, .entry = Call::Entry::jumped, .slot = calls_.back().slot});
}

void FunctionTimer::enter(Call call) {
    for (auto below = calls_.rbegin(); below != calls_.rend(); ++below) {
        const Call& outer = *below;
        if (call.entry == Call::Entry::interrupt) break;
        call.recursive |= outer.function == call.function;
        if (outer.entry == Call::Entry::interrupt) break;
    }
    call.began = now_;
    call.entered = call.charged = work_;
    if (call.entry == Call::Entry::interrupt) ++interrupts_;
    calls_.push_back(call);
}

void FunctionTimer::leave_down_to(std::size_t depth) {
    for (; calls_.size() > depth; calls_.pop_back()) {
        Call& call = calls_.back();
        charge(call, work_);
        add_span(calls_.size() - 1, spans_);
        if (call.entry != Call::Entry::interrupt) continue;
        --interrupts_;
        work_ = call.entered;
    }
}

// A call counts once it has cost something, so those that an idle loop makes do not.
void FunctionTimer::charge(Call& call, TStates work) {
    const TStates cost = work - std::exchange(call.charged, work);
    if (cost == 0 || call.within_bios) return;
    Figures& function = figures(call.function);
    if (call.spent == 0) ++function.calls;
    call.spent += cost;
    if (!call.recursive) function.inclusive += cost;
    function.worst_call = std::max(function.worst_call, call.spent);
}

void FunctionTimer::add_span(std::size_t depth, std::vector<CallSpan>& spans) const {
    const Call& call = calls_[depth];
    if (keeps_spans_ && call.spent > 0 && spans.size() < max_call_spans)
        spans.push_back({call.began, now_, static_cast<std::uint32_t>(call.function), static_cast<int>(depth)});
}

FunctionTimer::Figures& FunctionTimer::figures(FunctionMap::Index function) {
    if (function >= frame_.size()) frame_.resize(function + 1);
    return frame_[function];
}

void FunctionTimer::end_frame(bool counted, bool worst_so_far, FunctionMap& functions) {
    TStates work = work_;
    for (auto call = calls_.rbegin(); call != calls_.rend(); ++call) {
        charge(*call, work);
        ++call->frames;
        if (call->entry == Call::Entry::interrupt) work = call->entered;
        if (!counted) call->spent = 0, call->began = now_;
    }
    if (!counted) spans_.clear();
    if (worst_so_far) worst_frame_ = frame_;
    total_.resize(frame_.size());
    for (std::size_t function = 0; counted && function < frame_.size(); ++function) {
        const Figures& now = frame_[function];
        Figures& total = total_[function];
        total = {total.calls + now.calls, total.self + now.self, total.inclusive + now.inclusive,
                 std::max(total.worst_call, now.worst_call)};
    }
    std::ranges::fill(frame_, Figures{});

    if (const std::optional<Unfinished> rest = std::exchange(unfinished_, std::nullopt)) {
        run_to(rest->step.end, rest->idle);
        follow(rest->step, functions);
    }
}

std::vector<FunctionMap::Index> FunctionTimer::running_for(int frames) const {
    std::vector<FunctionMap::Index> running;
    for (auto call = calls_.rbegin(); call != calls_.rend(); ++call)
        if (!call->within_bios && call->frames >= frames) running.push_back(call->function);
    return running;
}

std::vector<FunctionCost> FunctionTimer::costs(const FunctionMap& functions) const {
    std::vector<FunctionCost> costs;
    for (std::size_t index = 0; index < total_.size(); ++index) {
        const Figures& total = total_[index];
        if (total.inclusive == 0) continue;
        const Figures worst = index < worst_frame_.size() ? worst_frame_[index] : Figures{};
        const auto& [name, start] = functions[index];
        costs.push_back({name, start.address, start.rom_bank(), total.calls, total.self, total.inclusive,
                         total.worst_call, worst.self, worst.inclusive});
    }
    std::ranges::stable_sort(costs, std::greater(), &FunctionCost::self);
    return costs;
}

std::vector<CallSpan> FunctionTimer::spans() const {
    std::vector<CallSpan> spans;
    for (std::size_t depth = 0; depth < calls_.size(); ++depth) add_span(depth, spans);
    spans.insert(spans.end(), spans_.begin(), spans_.end());
    std::ranges::sort(spans, {}, [](const CallSpan& span) { return std::tuple(span.start, span.depth); });
    return spans;
}

}  // namespace msx2kit::sim
