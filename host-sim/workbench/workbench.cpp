#include "host-sim/workbench/workbench.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace msx2kit::sim {
namespace {

using namespace std::chrono_literals;

constexpr auto work_slice = 10ms;
/// How long a reload may hold the picture up in the hope of keeping the game's whole state.
constexpr auto quick_replay = 50ms;
/// A replay that is further behind the frame on show catches up unseen.
constexpr int longest_visible_catch_up = 30;
/// Time lost beyond this is not made up for.
constexpr auto longest_lag = 250ms;

auto looks_of(const asmgen::Picture& picture) {
    return std::tie(picture.palette, picture.bitmap.width, picture.bitmap.pixels, picture.position, picture.ramps,
                    picture.mesh, picture.frames_per_step);
}

/// Maps are known by name, because a save may add one before the player's.
std::uint8_t renumbered(std::uint8_t map, const asmgen::Assets& before, const asmgen::Assets& after) {
    const auto found = std::ranges::find(after.maps, before.maps.at(map).name, &asmgen::Map::name);
    return found == after.maps.end() ? map : found - after.maps.begin();
}

bool has_changed_song(const Game& before, const Game& after) {
    if (!before.assets || !after.assets) return false;
    return std::ranges::any_of(after.assets->songs, [&](const asmgen::NamedSong& song) {
        const auto old = std::ranges::find(before.assets->songs, song.name, &asmgen::NamedSong::name);
        return old != before.assets->songs.end() && (old->song != song.song || old->psg_version != song.psg_version);
    });
}

History aimed_at(int frame, const Game& game, Run run) {
    History history(game.start, std::move(run), game.story);
    history.seek(frame);
    return history;
}

}  // namespace

Workbench::Workbench(BuildGame build, std::vector<Keys> script)
    : rebuilder_(std::move(build)),
      script_(std::move(script)),
      game_(rebuilder_.start()),
      save_file_(game_.save_file),
      saves_(save_file_.empty() ? blank_saves : read_save_file(save_file_)),
      history_(from_the_start(game_)),
      title_(game_.assets ? game_.assets->title : std::nullopt),
      arrived_(history_.catch_up()) {}

History Workbench::from_the_start(const Game& game) const {
    return {game.start, Run{.keys = script_, .saves = {{-1, std::make_shared<const SaveBytes>(saves_)}}}, game.story};
}

bool Workbench::play(Clock::time_point now, Keys held) {
    if (paused_ || !arrived_ || now - due_ > longest_lag) due_ = now;
    if (paused_ || !arrived_ || now < due_) return false;
    const std::chrono::duration<double> length(next_frame_seconds(*history_.machine()) / speed_);
    due_ += std::chrono::duration_cast<Clock::duration>(length);
    play_frame(held);
    return true;
}

void Workbench::play_frame(Keys held) {
    const double seconds = next_frame_seconds(*history_.machine());
    run_error_.clear();
    history_.step(held);
    catch_up(History::Deadline::max());
    if (arrived_ && hooks_.played) hooks_.played(picture_, seconds);
}

void Workbench::catch_up(History::Deadline deadline) {
    arrived_ = false;
    try {
        arrived_ = history_.catch_up(deadline);
    } catch (const std::exception& error) {
        paused_ = true;
        if (run_error_ != error.what()) fail(run_error_, error.what());
    }
    if (!arrived_) return;
    keep_saves();
    const vdp::Frame& frame = history_.machine()->vdp().frame();
    if (frame == picture_ && frame.wide_pixels == picture_.wide_pixels) return;
    picture_ = frame;
    ++picture_count_;
}

void Workbench::keep_saves() {
    if (saves_ == history_.machine()->saves()) return;
    saves_ = history_.machine()->saves();
    try {
        if (!save_file_.empty()) write_save_file(save_file_, saves_);
    } catch (const std::exception& error) {
        if (hooks_.failed) hooks_.failed(error.what());
    }
}

void Workbench::step_forwards(Keys held) {
    paused_ = true;
    if (arrived_) return play_frame(held);
    seek(history_.frame() + 1);
}

void Workbench::seek(int frame) {
    paused_ = true;
    history_.seek(frame);
    arrived_ = false;
}

void Workbench::restart() {
    history_ = from_the_start(game_);
    run_error_.clear();
    arrived_ = paused_ = false;
}

StoryValues Workbench::story_values() const {
    return game_.story && arrived_ ? read_story_values(*history_.machine(), *game_.story) : StoryValues{};
}

void Workbench::work() {
    std::optional<Rebuilder::Result> result = rebuilder_.take();
    if (result && !result->game) fail(build_error_, std::move(result->error));
    try {
        if (result && result->game) reload(std::move(*result->game));
        continue_replay(Clock::now() + work_slice);
    } catch (const std::exception& error) {
        replay_.reset();
        fail(build_error_, error.what());
    }
    if (!arrived_) catch_up(Clock::now() + work_slice);
}

Clock::time_point Workbench::idle_until() const {
    if (replay_ || (!arrived_ && history_.machine())) return Clock::now();
    return paused_ ? Clock::time_point::max() : due_;
}

std::optional<double> Workbench::progress() const {
    if (!arrived_) return history_.progress();
    if (replay_ && !replay_->must_reach) return replay_->history.progress();
    return std::nullopt;
}

void Workbench::reload(Game game) {
    replay_.reset();
    build_error_.clear();
    history_.pin_saves(saves_);
    const std::optional<GamePlace> place = arrived_ ? history_.machine()->place() : std::nullopt;
    const bool has_new_song = has_changed_song(game_, game);
    const bool has_place = place && game.assets && !game.assets->maps.empty();
    if (has_new_title(game) || (has_new_song && !has_place)) {
        History history = from_the_start(game);
        history.catch_up();
        adopt(std::move(game), std::move(history));
        paused_ = false;
    } else if (has_place && (has_new_song || game.code == game_.code)) {
        reload_in_place(game, *place, has_new_song);
    } else {
        history_.drop_snapshots();  // makes room for those of the replay
        replay_.emplace(Replay{game, aimed_at(history_.frame(), game, history_.run())});
    }
}

bool Workbench::has_new_title(const Game& game) const {
    return game.assets && game.assets->title && (!title_ || looks_of(*title_) != looks_of(*game.assets->title));
}

/// A replay keeps the game's variables and the input script true, but it may be long or end at a new wall. Meanwhile,
/// or instead, the game starts afresh at the player's place. Only that plays a new song from its start.
void Workbench::reload_in_place(const Game& game, GamePlace place, bool has_new_song) {
    const int frame = history_.frame();
    const int builds_before = build_count_;
    place.map = renumbered(place.map, *game_.assets, *game.assets);
    Run restarted = history_.run();
    restarted.restarts[frame] = place;
    restarted.story_carried[frame] = story_values();

    if (has_new_song) {
        paused_ = false;
    } else {
        replay_.emplace(Replay{game, aimed_at(frame, game, history_.run()), place, frame});
        if (history_.run().restarts.contains(frame)) replay_->restart = -1;
        continue_replay(Clock::now() + quick_replay);
        if (build_count_ != builds_before) return;
    }
    History history = aimed_at(frame, game, std::move(restarted));
    history.catch_up();
    adopt(game, std::move(history));
}

void Workbench::continue_replay(History::Deadline deadline) {
    if (!replay_ || !replay_->history.catch_up(deadline)) return;
    Replay replay = std::move(*replay_);
    replay_.reset();
    if (replay.history.machine()->saves() != saves_) history_.pin_saves(saves_);
    Run run = history_.run();  // it may have been played on meanwhile
    if (replay.must_reach) {
        const std::optional<GamePlace> reached = replay.history.machine()->place();
        if (!reached || !same_place(*reached, *replay.must_reach)) return;
        run.restarts.erase(replay.restart);
    }
    const bool is_far_behind = history_.frame() - replay.history.frame() > longest_visible_catch_up;
    replay.history.rewrite(std::move(run));
    replay.history.seek(history_.frame());
    if (replay.must_reach && is_far_behind && arrived_) {
        replay.must_reach = history_.machine()->place();
        if (replay.must_reach) replay_.emplace(std::move(replay));
        return;
    }
    if (replay.game.assets && replay.game.assets == game_.assets) {
        history_ = std::move(replay.history);
        arrived_ = false;
    } else {
        adopt(std::move(replay.game), std::move(replay.history));
    }
}

void Workbench::adopt(Game game, History history) {
    history_ = std::move(history);
    game_ = std::move(game);
    if (game_.assets && game_.assets->title) title_ = game_.assets->title;
    if (!run_error_.empty()) paused_ = false;
    run_error_.clear();
    arrived_ = false;
    ++build_count_;
    if (hooks_.reloaded) hooks_.reloaded();
}

void Workbench::fail(std::string& error, std::string message) {
    error = std::move(message);
    if (hooks_.failed) hooks_.failed(error);
}

}  // namespace msx2kit::sim
