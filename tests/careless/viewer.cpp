#include "tests/careless/viewer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "tests/support/frames.hpp"

namespace msx2kit::careless {
namespace {

constexpr int frames_from_key_to_picture = 3;

/// Whether its lines have room for it beside those that are always drawn.
bool can_have_turn(const Figure& figure, const std::vector<Figure>& figures) {
    int layers = figure.layers;
    for (const Figure& other : figures) {
        const int reach = other.may_be_shifted || figure.may_be_shifted ? 2 * cell_size : cell_size;
        if (other.always_drawn && std::abs(other.corner.y - figure.corner.y) < reach) layers += other.layers;
    }
    return layers <= 8;
}

}  // namespace

void Viewer::begin_drawing(int tick) {
    for (Entry& entry : entries_)
        if (entry.look.view && !entry.look.drafts.empty() && entry.look.tick + 1 == tick)
            entry.look.may_be_skipped = true;
}

std::vector<Viewer::Entry*> Viewer::candidates(int tick) {
    std::vector<Entry*> found;
    bool is_reached = !has_begun_;
    for (Entry& entry : entries_) {
        const Look& look = entry.look;
        const int delay = look.drafts.size() > 1 ? 1 : frames_from_key_to_picture;
        if ((is_reached || entry.fits) && tick <= look.tick + delay) found.push_back(&entry);
        is_reached = entry.fits || (is_reached && look.may_be_skipped);
        entry.fits = false;
    }
    return found;
}

Verdict Viewer::judge(Entry& entry, const vdp::Frame& frame) {
    Verdict verdict = painter_.judge(entry.look, frame);
    const Look& look = entry.look;
    for (int figure = 0; figure < most_figures && verdict.wrong.empty(); ++figure)
        if (verdict.left_out[figure] && look.tick > turn_due_[figure] && turn_due_[figure] != none)
            verdict.wrong =
                fmt::format("actor {} has waited longer than it takes all to have a turn", figure / most_parts);
    return verdict;
}

void Viewer::see(const vdp::Frame& frame, int tick) {
    const std::vector<Entry*> tried = candidates(tick);
    std::vector<std::pair<const Look*, Verdict>> fitting;
    for (Entry* entry : tried) {
        Verdict verdict = judge(*entry, frame);
        entry->fits = verdict.wrong.empty();
        if (entry->fits) fitting.emplace_back(&entry->look, std::move(verdict));
    }
    if (fitting.empty() && !has_begun_ && tick == 0) return;
    if (fitting.empty()) refuse(frame, tried);
    has_begun_ = true;

    const auto& [look, verdict] = fitting.back();
    for (const auto& change : verdict.now_showing) change->has_shown = true;
    const std::array due_before = turn_due_;
    turn_due_.fill(none);
    for (const Figure& figure : look->figures()) {
        if (!verdict.left_out[figure.number()] || !can_have_turn(figure, look->figures())) continue;
        const int round = static_cast<int>(look->figures().size()) + frames_from_key_to_picture;
        turn_due_[figure.number()] =
            due_before[figure.number()] != none ? due_before[figure.number()] : look->tick + round;
    }
    while (!entries_.front().fits) entries_.pop_front();
}

void Viewer::refuse(const vdp::Frame& frame, const std::vector<Entry*>& tried) {
    std::string what = "the picture is over three frames late";
    vdp::Frame best;
    int most_alike = -1;
    for (Entry* entry : tried) {
        const std::string wrong = judge(*entry, frame).wrong;
        const int alike = std::inner_product(frame.pixels.begin(), frame.pixels.end(),
                                             painter_.nearest().pixels.begin(), 0, std::plus{}, std::equal_to{});
        if (alike < most_alike) continue;
        most_alike = alike;
        best = painter_.nearest();
        what = fmt::format("{}, if this is tick {}. {}", wrong, entry->look.tick,
                           test::difference(frame, painter_.nearest()));
        for (const Figure& figure : entry->look.figures()) {
            what += fmt::format("\nactor {} at ({}, {}), {} layers{}", figure.actor, figure.corner.x, figure.corner.y,
                                figure.layers, figure.always_drawn ? ", always drawn" : "");
        }
    }
    for (Entry& entry : entries_) {
        const Look& look = entry.look;
        what +=
            fmt::format("\nlook of tick {}, {} drafts{}{}: ", look.tick, look.drafts.size(),
                        look.may_be_skipped ? ", optional" : "", std::ranges::count(tried, &entry) ? ", tried" : "");
        what += judge(entry, frame).wrong;
        what += ". " + test::difference(frame, painter_.nearest());
    }
    throw WrongFrame(what, frame, best);
}

}  // namespace msx2kit::careless
