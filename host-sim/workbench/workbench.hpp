// All that the preview window does, without the window: pace, time travel and live reload.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "host-sim/workbench/rebuilder.hpp"

namespace msx2kit::sim {

class Workbench {
public:
    struct Hooks {
        /// For each frame that is played, but not for those that a search or a reload passes through.
        std::function<void(const vdp::Frame&, double seconds)> played;
        std::function<void()> reloaded;
        std::function<void(const std::string&)> failed;
    };

    /// `script` holds the keys of the first frames. Throws if the first build fails.
    /// The game's `save_file` is read now, and written whenever the frame on show has other saves.
    Workbench(BuildGame build, std::vector<Keys> script);
    void set_hooks(Hooks hooks) { hooks_ = std::move(hooks); }

    /// Plays a frame if one is due at `now`, and says whether it did. Call it until it says no.
    bool play(Clock::time_point now, Keys held);
    /// Takes in new builds, and spends a short while on any search or replay that is under way.
    void work();
    /// Until when neither of the two has anything to do, unless a file is saved.
    Clock::time_point idle_until() const;

    bool paused() const { return paused_; }
    void set_paused(bool paused) { paused_ = paused; }
    /// 1 is the machine's own pace.
    double speed() const { return speed_; }
    void set_speed(double speed) { speed_ = speed; }
    /// These two pause.
    void step_forwards(Keys held);
    void seek(int frame);
    void restart();

    /// As of the frame on show. A change becomes part of the run.
    StoryValues story_values() const;
    void edit_story(const std::string& key, const StoryValue& value) { history_.edit_story(key, value); }

    const Game& game() const { return game_; }
    const History& history() const { return history_; }
    /// That of the last frame that was reached.
    const vdp::Frame& picture() const { return picture_; }
    /// Goes up with each picture that differs from the last.
    int picture_count() const { return picture_count_; }
    /// Goes up with each reload.
    int build_count() const { return build_count_; }
    /// Why the last save did not load, or why the game stopped. Empty if all is well.
    const std::string& error() const { return build_error_.empty() ? run_error_ : build_error_; }
    bool building() const { return rebuilder_.building(); }
    /// From 0 to 1, while the input is being replayed.
    std::optional<double> progress() const;

private:
    /// A new build that is being brought to the frame at which it was saved.
    struct Replay {
        Game game;
        History history;
        std::optional<GamePlace> must_reach;  // or else it is dropped
        int restart = -1;                     // the frame of the fresh start that it makes needless
    };

    void play_frame(Keys held);
    void catch_up(History::Deadline deadline);
    void keep_saves();
    void reload(Game game);
    bool has_new_title(const Game& game) const;
    void reload_in_place(const Game& game, GamePlace place, bool has_new_song);
    void continue_replay(History::Deadline deadline);
    void adopt(Game game, History history);
    History from_the_start(const Game& game) const;
    void fail(std::string& error, std::string message);

    Rebuilder rebuilder_;
    std::vector<Keys> script_;
    Game game_;
    std::filesystem::path save_file_;  // the first build's
    SaveBytes saves_;                  // as of the last frame that was reached
    History history_;
    std::optional<Replay> replay_;
    std::optional<asmgen::Picture> title_;  // the last that any build had
    Hooks hooks_;
    vdp::Frame picture_;
    int picture_count_ = 0;
    int build_count_ = 0;
    bool arrived_ = false;
    bool paused_ = false;
    double speed_ = 1;
    Clock::time_point due_;
    std::string build_error_;
    std::string run_error_;
};

}  // namespace msx2kit::sim
