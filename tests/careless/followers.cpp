// The model's followers. It keeps the player's whole trail.
#include <algorithm>

#include "tests/careless/field.hpp"

namespace msx2kit::careless {

void Field::start_trail() {
    trail_ = {{player().place, player().facing}};
    for (Follower& follower : party) follower.at = 0;
}

void Field::stand(const Follower& follower) {
    Actor* actor = find(follower.actor);
    if (actor == nullptr) return;
    actor->place = trail_[follower.at].place;
    actor->facing = trail_[follower.at].facing;
    actor->step_left = 0;
    actor->has_slid = true;
}

void Field::appear(Follower& follower) {
    follower.actor = create(follower.sheet, {0, 0});
    if (follower.actor != no_actor) actors[follower.actor].traits = 0;
    stand(follower);
}

void Field::tuck_in() {
    std::size_t ahead = trail_.size() - 1;
    for (const Follower& follower : party)
        if (Actor* actor = find(follower.actor)) actor->is_tucked = std::exchange(ahead, follower.at) == follower.at;
}

bool Field::add_follower(int sheet) {
    if (sheet >= std::ssize(plan_.sheets) || party.size() == 4) return false;
    if (party.empty()) start_trail();
    party.push_back({sheet, no_actor, party.empty() ? 0 : party.back().at});
    appear(party.back());
    tuck_in();
    return true;
}

void Field::remove_follower(int place) {
    if (place >= std::ssize(party)) return;
    if (party[place].actor != no_actor) return remove(party[place].actor);
    party.erase(party.begin() + place);
    tuck_in();
}

int Field::way_from_trail() const {
    const auto along = [&](int distance, int size) {
        return map().wraps() ? std::min(std::abs(distance), size - std::abs(distance)) : std::abs(distance);
    };
    const Point from = trail_.back().place, to = actors[0].place;
    return std::max(along(to.x - from.x, map().width()), along(to.y - from.y, map().height()));
}

void Field::gather() {
    if (party.empty() || way_from_trail() <= cell_size) return;
    start_trail();
    for (const Follower& follower : party) stand(follower);
    tuck_in();
}

void Field::trail() {
    if (party.empty() || way_from_trail() == 0) return;
    trail_.push_back({player().place, player().facing, trail_.back().way + std::min(way_from_trail(), cell_size)});
    for (int gap = cell_size; Follower & follower : party) {
        const std::size_t before = follower.at;
        while (trail_.back().way - trail_[follower.at + 1].way >= gap) ++follower.at;
        if (follower.at != before) stand(follower);
        gap += cell_size;
    }
    tuck_in();
}

}  // namespace msx2kit::careless
