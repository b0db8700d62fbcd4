// A run that can be played on and gone back through, by replaying its input from a few snapshots.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "host-sim/machine.hpp"
#include "host-sim/workbench/story_values.hpp"

namespace msx2kit::sim {

/// With a game's code and tables, this fixes every frame.
struct Run {
    std::vector<Keys> keys;
    std::map<int, GamePlace> restarts;  // in that frame the game starts afresh, at that place
    /// After that frame the SRAM holds this, whatever the game has done; -1 is the start.
    std::map<int, std::shared_ptr<const SaveBytes>> saves;
    std::map<int, StoryValues> story_edits;    // made after that frame
    std::map<int, StoryValues> story_carried;  // into a restart

    int length() const { return static_cast<int>(keys.size()); }
    void shorten(int frames);
};

using StartMachine = std::function<std::unique_ptr<Machine>(const std::optional<GamePlace>& resume)>;

class History {
public:
    using Deadline = std::chrono::steady_clock::time_point;
    static constexpr std::size_t max_snapshots = 56;

    History(StartMachine start, Run run, std::shared_ptr<const asmgen::story::Outline> outline = {});

    /// Aims at the next frame. With nothing held a recorded one is replayed; a key ends the record here.
    void step(Keys held);
    /// Aims at the end of a frame of the run.
    void seek(int frame);
    /// Runs towards the aim, and says whether it is there. If the game fails, it aims at the frame before and throws.
    bool catch_up(Deadline deadline = Deadline::max());
    /// Takes another run, and keeps what is known of the frames that the two begin with.
    void rewrite(Run run);
    /// Makes what is saved now part of the run, so that it lasts however another build replays the input.
    void pin_saves(const SaveBytes& bytes);
    /// Makes it part of the run, after the frame aimed at.
    void edit_story(const std::string& key, const StoryValue& value);
    void drop_snapshots() { snapshots_.clear(); }

    /// The frame aimed at. It is -1 before the first.
    int frame() const { return aim_; }
    /// How far `catch_up` has come, from 0 to 1.
    double progress() const;
    const Run& run() const { return run_; }
    /// Null until `catch_up` has been called.
    const Machine* machine() const { return machine_.get(); }
    std::size_t snapshot_count() const { return snapshots_.size(); }

private:
    void forget_from(int frame);
    void go_to_nearest_start();
    void run_next_frame();
    void restart_at(int frame);
    void put_saves(int frame);
    void put_story(const std::map<int, StoryValues>& values, int frame);
    int wanted_gap(int frame) const;
    void take_snapshot_if_due();
    void drop_least_useful_snapshot();

    StartMachine start_;
    Run run_;
    std::shared_ptr<const asmgen::story::Outline> story_;
    std::unique_ptr<Machine> machine_;
    int reached_ = -1;   // the last frame that `machine_` ran
    bool drawn_ = true;  // and whether it drew it
    int set_out_ = -1;   // where it stood when it began towards the aim
    int aim_ = -1;
    std::map<int, std::unique_ptr<Machine>> snapshots_;  // by the last frame that each ran
};

}  // namespace msx2kit::sim
