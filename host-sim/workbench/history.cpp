#include "host-sim/workbench/history.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

namespace msx2kit::sim {
namespace {

constexpr int shortest_gap = 30;
constexpr int snapshots_across_run = 36;  // the others crowd round the frame on show

/// The last key that is not above `limit`, or -1.
template <typename Map>
int last_key_up_to(const Map& map, int limit) {
    const auto after = map.upper_bound(limit);
    return after == map.begin() ? -1 : std::prev(after)->first;
}

template <typename Map>
void erase_from(Map& map, int first) {
    map.erase(map.lower_bound(first), map.end());
}

bool same_frame(const Run& one, const Run& other, int frame) {
    const auto saves_of = [&](const Run& run) { return run.saves.contains(frame) ? run.saves.at(frame) : nullptr; };
    const auto edits_of = [&](const Run& run) {
        return run.story_edits.contains(frame) ? run.story_edits.at(frame) : StoryValues{};
    };
    if (saves_of(one) != saves_of(other) || edits_of(one) != edits_of(other)) return false;
    const auto restart = one.restarts.find(frame);
    const auto other_restart = other.restarts.find(frame);
    if (restart == one.restarts.end() || other_restart == other.restarts.end())
        return restart == one.restarts.end() && other_restart == other.restarts.end() &&
               one.keys[frame] == other.keys[frame];
    return same_place(restart->second, other_restart->second);
}

}  // namespace

void Run::shorten(int frames) {
    keys.resize(frames);
    erase_from(restarts, frames);
    erase_from(saves, frames);
    erase_from(story_edits, frames);
    erase_from(story_carried, frames);
}

History::History(StartMachine start, Run run, std::shared_ptr<const asmgen::story::Outline> outline)
    : start_(std::move(start)), run_(std::move(run)), story_(std::move(outline)) {}

void History::step(Keys held) {
    ++aim_;
    if (aim_ < run_.length() && held == 0) return;
    run_.shorten(aim_);
    run_.keys.push_back(held);
    forget_from(aim_);
}

void History::seek(int frame) {
    aim_ = std::min(std::max(frame, 0), run_.length() - 1);
    set_out_ = reached_;
}

void History::rewrite(Run run) {
    int same = 0;
    while (same < std::min(run.length(), run_.length()) && same_frame(run, run_, same)) ++same;
    run_ = std::move(run);
    forget_from(same);
    seek(aim_);
}

void History::pin_saves(const SaveBytes& bytes) {
    run_.saves[aim_] = std::make_shared<const SaveBytes>(bytes);
}

void History::put_saves(int frame) {
    if (const auto pinned = run_.saves.find(frame); pinned != run_.saves.end()) machine_->set_saves(*pinned->second);
}

void History::edit_story(const std::string& key, const StoryValue& value) {
    run_.story_edits[aim_][key] = value;
    erase_from(snapshots_, aim_);
    if (machine_ && reached_ == aim_) put_story(run_.story_edits, aim_);
}

void History::put_story(const std::map<int, StoryValues>& values, int frame) {
    if (story_ && values.contains(frame)) write_story_values(values.at(frame), *machine_, *story_);
}

/// Runs the game through its loading, so that the picture does not blink. The first map may show on the way.
void History::restart_at(int frame) {
    constexpr int longest_load = 300;
    machine_ = start_(run_.restarts.at(frame));
    put_saves(frame);
    const auto shown = std::make_shared<bool>(false);
    machine_->set_tick_hooks({.checkpoint = [shown] { *shown = true; }});
    for (int loaded = 0; loaded < longest_load && !*shown; ++loaded) {
        const bool has_arrived = machine_->place().has_value();
        put_story(run_.story_carried, frame);
        machine_->run_frame(0);
        *shown &= has_arrived;
    }
    machine_->set_tick_hooks({});
}

void History::forget_from(int frame) {
    erase_from(snapshots_, frame);
    if (reached_ >= frame) machine_.reset();
}

bool History::catch_up(Deadline deadline) {
    if (machine_ && reached_ == aim_ && drawn_) return true;
    try {
        go_to_nearest_start();
        while (reached_ < aim_) {
            run_next_frame();
            take_snapshot_if_due();
            if (std::chrono::steady_clock::now() >= deadline) break;
        }
    } catch (...) {
        machine_.reset();
        snapshots_.clear();  // they may have lived in the process that failed
        aim_ = std::min(aim_, reached_);
        throw;
    }
    return reached_ == aim_;
}

double History::progress() const {
    return aim_ <= set_out_ ? 1 : std::clamp(static_cast<double>(reached_ - set_out_) / (aim_ - set_out_), 0.0, 1.0);
}

/// Always to a frame before the aim, because a snapshot may lack its picture.
void History::go_to_nearest_start() {
    const int snapshot = last_key_up_to(snapshots_, aim_ - 1);
    const int before_restart = last_key_up_to(run_.restarts, aim_) - 1;
    const int nearest = std::max(snapshot, before_restart);
    if (machine_ && reached_ < aim_ && reached_ >= nearest) return;
    reached_ = set_out_ = nearest;
    drawn_ = true;
    machine_ = snapshot >= 0 && snapshot == nearest ? snapshots_.at(snapshot)->clone() : start_({});
    put_saves(nearest);
}

void History::run_next_frame() {
    const int next = reached_ + 1;
    if (run_.restarts.contains(next)) {
        restart_at(next);
    } else {
        machine_->set_drawing(next == aim_);
        machine_->run_frame(run_.keys[next]);
    }
    put_saves(next);
    put_story(run_.story_edits, next);
    reached_ = next;
    drawn_ = next == aim_;
}

/// Snapshots stand close together near the aim, so that a step back is quick, and evenly over the rest of the run.
int History::wanted_gap(int frame) const {
    return std::max(shortest_gap, std::min(std::abs(aim_ - frame) / 2, run_.length() / snapshots_across_run));
}

void History::take_snapshot_if_due() {
    if (reached_ - last_key_up_to(snapshots_, reached_) < wanted_gap(reached_)) return;
    std::unique_ptr<Machine> snapshot = machine_->clone();
    if (!snapshot) return;
    snapshots_[reached_] = std::move(snapshot);
    if (snapshots_.size() > max_snapshots) drop_least_useful_snapshot();
}

void History::drop_least_useful_snapshot() {
    int least_useful = 0;
    double least_loss = std::numeric_limits<double>::max();
    int before = -1;
    for (auto snapshot = snapshots_.begin(); std::next(snapshot) != snapshots_.end(); ++snapshot) {
        const double loss = static_cast<double>(std::next(snapshot)->first - before) / wanted_gap(snapshot->first);
        if (loss < least_loss && snapshot->first != reached_) {
            least_loss = loss;
            least_useful = snapshot->first;
        }
        before = snapshot->first;
    }
    snapshots_.erase(least_useful);
}

}  // namespace msx2kit::sim
