#include "host-sim/profile/profiled_machine.hpp"

#include <algorithm>
#include <utility>

#include "host-sim/profile/fm_check.hpp"
#include "host-sim/profile/frame_timer.hpp"
#include "host-sim/profile/function_timer.hpp"
#include "host-sim/profile/port_check.hpp"
#include "host-sim/profile/ram_check.hpp"
#include "host-sim/profile/tear_check.hpp"
#include "host-sim/tick_watch.hpp"

namespace msx2kit::sim {
namespace {

/// A program gone wild breaks a rule in thousands of places.
constexpr int max_findings_of_a_rule = 200;

std::optional<std::uint16_t> find_tick_routine(const Symbols& symbols) {
    const auto routine = symbols.find(keys_symbol);
    return routine && symbols.find(checkpoint_symbol) ? std::optional(routine->address) : std::nullopt;
}

class Profiler final : public ProfiledMachine {
public:
    Profiler(const RomMachine& at_init, Symbols symbols, int first_frame)
        : machine_(at_init),
          functions_(std::move(symbols)),
          frame_timer_(machine_.vdp(), find_tick_routine(functions_.symbols())),
          port_check_(machine_.bus().vdp),
          ram_check_(machine_.bus().memory, machine_.z80().sp(), functions_.symbols()),
          value_flow_(machine_.z80()),
          tear_check_(machine_.vdp()),
          first_frame_(first_frame),
          frame_end_(to_t_states(vdp().frame_end())) {
        machine_.finish_frame([this](const Step& step) { observe(step); });
        end_frame();
        tick_watch_ = {};  // frame 0 begins here
    }

    void run_frame(Keys held) override { run_frame(held, {}); }
    void run_frame(Keys held, const RomMachine::Observer& observer) override {
        map_moved_throughout_ = machine_.map_moves();
        machine_.run_frame(held, [&](const Step& step) {
            observe(step);
            if (observer) observer(step);
        });
        end_frame();
    }
    const vdp::V9938& vdp() const override { return machine_.vdp(); }
    const FrameSound& sound() const override { return machine_.sound(); }
    void set_drawing(bool on) override { machine_.set_drawing(on); }
    std::optional<GamePlace> place() const override { return machine_.place(); }
    void set_tick_hooks(TickHooks hooks) override { machine_.set_tick_hooks(std::move(hooks)); }
    const SaveBytes& saves() const override { return machine_.saves(); }
    void set_saves(const SaveBytes& bytes) override { machine_.set_saves(bytes); }
    std::vector<std::uint8_t> story_bytes(int count) const override { return machine_.story_bytes(count); }
    void set_story_bytes(const std::vector<std::uint8_t>& bytes) override { machine_.set_story_bytes(bytes); }
    std::unique_ptr<Machine> clone() const override { return std::make_unique<Profiler>(*this); }

    void name_idle(IdleCode code) override { idle_watch_.add(std::move(code)); }
    void keep_trace() override {
        keeps_trace_ = true;
        function_timer_.keep_spans();
    }
    Trace trace() const override {
        Trace trace{first_frame_start_, timelines_, function_timer_.spans()};
        for (FunctionMap::Index index = 0; index < functions_.size(); ++index)
            trace.function_names.push_back(functions_[index].name);
        return trace;
    }
    Profile profile() const override {
        Profile profile{first_frame_,
                        frames_,
                        !frame_timer_.never_waited(),
                        first_frame_ + worst_,
                        function_timer_.costs(functions_),
                        findings_};
        for (FrameCost& frame : profile.frames) frame.missed |= !profile.ever_waited;
        return profile;
    }
    const FrameCost& frame_cost() const override { return frame_timer_.cost(); }
    const Timeline& timeline() const override { return frame_timer_.timeline(); }
    const std::vector<Finding>& findings() const override { return findings_; }
    const std::vector<std::string>& torn_by() const override { return torn_by_; }
    bool map_moved_throughout() const override { return map_moved_throughout_; }
    RomMachine& rom_machine() override { return machine_; }

    std::optional<Stall> stall() const override {
        if (!has_stopped()) return std::nullopt;
        // What comes and goes in the later half of the wait is only called by the loop that is to blame.
        const int half = tick_watch_.frames_waited() / 2;
        return Stall{tick_watch_.last_tick_frame(), tick_watch_.frames_waited(), functions_running_for(half),
                     frame_ - last_interrupt_ > half};
    }

    void run_past_script() override {
        const int enough = tick_watch_.ticks() + TickWatch::ticks_after_script;
        while (machine_.has_game_loop() && tick_watch_.ticks() < enough && !has_stopped()) run_frame(0);
        while (unwritten_vram_shown_ == frame_ - 1 && frame_ <= starting_frames) run_frame(0);
    }

private:
    bool has_stopped() const { return machine_.has_game_loop() && tick_watch_.has_stopped(); }

    /// Without the steps by which a call reaches another bank, and code that has no name.
    std::vector<std::string> functions_running_for(int frames) const {
        std::vector<std::string> names;
        for (const FunctionMap::Index function : function_timer_.running_for(frames)) {
            const std::string& name = functions_[function].name;
            if (!name.ends_with("_stub") && name != "banked_call" && name.find("0x") == std::string::npos)
                names.push_back(name);
        }
        if (names.empty()) names.push_back(describe(functions_.symbols(), program_));
        return names;
    }

    void observe(const Step& step) {
        if (!step.at.in_bios()) program_ = step.at;
        const std::optional<Decision> decision = value_flow_.observe(step, machine_.z80());
        const bool heeds_ram = decision && decision->taint.from_ram();
        if (heeds_ram) violations_.push_back(unwritten_ram(*decision, functions_.symbols()));

        const bool in_interrupt = function_timer_.in_interrupt() || step.kind == Step::Kind::interrupt;
        const IdleWatch::State state =
            in_interrupt && step.kind != Step::Kind::halted
                ? IdleWatch::State::busy
                : idle_watch_.observe(step, decision && !heeds_ram, machine_.z80(), functions_);
        function_timer_.observe(step, state != IdleWatch::State::busy, frame_end_, functions_);
        frame_timer_.observe(step, in_interrupt, state);
        port_check_.observe(step, program_, in_interrupt, machine_.bus(), violations_);
        fm_check_.observe(step, violations_);
        ram_check_.observe(step, functions_.symbols(), violations_);
        if (!violations_.empty()) record_violations();
        if (tear_check_.observe(step, machine_.vdp())) palette_changer_ = functions_running_for(0);
        if (map_moved_throughout_ && !step.writes.empty()) map_moved_throughout_ = machine_.map_moves();
        if (machine_.starts_tick(step)) tick_watch_.note_tick();
        if (step.kind == Step::Kind::interrupt) last_interrupt_ = frame_;
    }

    void end_frame() {
        port_check_.end_frame(machine_.bus().vdp, violations_);
        record_violations();
        torn_by_ = tear_check_.end_frame(vdp()) ? palette_changer_ : std::vector<std::string>{};
        tick_watch_.end_frame(vdp());
        frame_timer_.end_frame(vdp());
        const bool counted = frame_ >= first_frame_;
        const bool worst = counted && (frames_.empty() || frame_cost().busy() > frames_[worst_].busy());
        if (worst) worst_ = static_cast<int>(frames_.size());
        if (counted) frames_.push_back(frame_cost());
        if (counted && keeps_trace_) timelines_.push_back(timeline());
        if (!counted) first_frame_start_ = frame_end_;
        function_timer_.end_frame(counted, worst, functions_);
        frame_end_ = to_t_states(vdp().frame_end());
        ++frame_;
    }

    void record_violations() {
        for (Violation& violation : violations_) record(std::move(violation));
        violations_.clear();
    }

    void record(Violation violation) {
        const Location culprit = violation.culprit.value_or(program_);
        const std::string& function = functions_[functions_.at(culprit)].name;
        if (violation.shows_unwritten_vram) unwritten_vram_shown_ = frame_;
        const bool is_remark = violation.shows_unwritten_vram && frame_ < starting_frames;
        int of_this_rule = 0;
        for (Finding& earlier : findings_) {
            if (earlier.rule != violation.rule || earlier.is_remark != is_remark) continue;
            if (earlier.function == function || ++of_this_rule == max_findings_of_a_rule) {
                ++earlier.count;
                return;
            }
        }
        findings_.push_back({violation.rule, std::max(frame_, 0), culprit.address, culprit.rom_bank(), function,
                             std::move(violation.fault), std::string(violation.cure), 1, is_remark});
    }

    RomMachine machine_;
    FunctionMap functions_;
    FunctionTimer function_timer_;
    FrameTimer frame_timer_;
    PortCheck port_check_;
    FmCheck fm_check_;
    RamCheck ram_check_;
    ValueFlow value_flow_;
    IdleWatch idle_watch_;
    TearCheck tear_check_;
    std::vector<std::string> palette_changer_, torn_by_;
    bool map_moved_throughout_ = false;
    TickWatch tick_watch_;
    int last_interrupt_ = 0;  // its frame
    Location program_;        // the cartridge's latest instruction
    Violations violations_;
    std::vector<Finding> findings_;
    int first_frame_;
    TStates frame_end_;
    int frame_ = -1;
    std::optional<int> unwritten_vram_shown_;  // the last frame that did
    std::vector<FrameCost> frames_;
    int worst_ = 0;  // in `frames_`
    bool keeps_trace_ = false;
    TStates first_frame_start_ = 0;
    std::vector<Timeline> timelines_;
};

}  // namespace

std::unique_ptr<ProfiledMachine> make_profiled_machine(RomFile rom, Symbols symbols, const MachineOptions& options,
                                                       int first_frame) {
    const RomMachine at_init(std::move(rom), options, symbols);
    return make_profiled_machine(at_init, std::move(symbols), first_frame);
}

std::unique_ptr<ProfiledMachine> make_profiled_machine(const RomMachine& at_init, Symbols symbols, int first_frame) {
    return std::make_unique<Profiler>(at_init, std::move(symbols), first_frame);
}

Profile profile_rom(const std::filesystem::path& rom, std::span<const Keys> keys, const MachineOptions& options,
                    int first_frame) {
    RomFile file = read_rom_file(rom);
    const auto machine = make_profiled_machine(std::move(file), read_symbols_beside(rom), options, first_frame);
    for (const Keys held : keys) machine->run_frame(held);
    return machine->profile();
}

}  // namespace msx2kit::sim
