#include "tests/careless/saves.hpp"

#include "tests/careless/model.hpp"

namespace msx2kit::careless {
namespace {

// As in msx2kit.h.
constexpr int save_slots = 3, slot_size = 2000;
enum SlotState : std::uint8_t { slot_no_memory, slot_empty, slot_other_build, slot_ready };

}  // namespace

bool ask_password(Model& game, int prompt, int mistyped, int count) {
    if (count < 1 || count > 18) return false;
    game.awaits_cancel = true;
    for (std::string typed; game.enter(prompt, (8 * count + 20) / 5, "ABCDEFGHJKLMNPQRSTUVWXYZ23456789\b\r", typed);)
        game.say(mistyped);
    game.awaits_cancel = false;
    return false;
}

int sum_of_ramp(int first, int count) {
    int sum = 1;
    for (int n = 0; n < count; ++n) sum += (first + n) & 0xFF;
    return sum & 0xFFFF;
}

bool Saves::write(Model& game, int slot, int first, int count) {
    if (slot >= save_slots || count > slot_size) return false;
    game.hold_still();
    slots_[slot] = {first, count};
    return true;
}

int Saves::state(Model& game, int slot, int count) {
    if (slot >= save_slots) return slot_no_memory;
    game.hold_still();
    if (!slots_[slot]) return slot_empty;
    return slots_[slot]->count == count ? slot_ready : slot_other_build;
}

int Saves::read(Model& game, int slot, int count) {
    return state(game, slot, count) == slot_ready ? sum_of_ramp(slots_[slot]->first, count) : 0;
}

bool Saves::write_world(Model& game, int slot, int first, int count) {
    if (!write(game, slot, first, count)) return false;
    const Actor& player = game.field.player();
    slots_[slot]->world = {game.field.number(), player.step_left != 0 ? player.goal : player.place,
                           player.facing,       game.field.changed,
                           game.field.party,    game.story};
    return true;
}

int Saves::read_world(Model& game, int slot, int count) {
    const int sum = read(game, slot, count);
    if (sum == 0) return 0;
    const std::optional<World>& world = slots_[slot]->world;
    const Box& start = game.plan.maps[0].things[0].cells;
    game.field.changed = world ? world->changes : Field::Changes{};
    game.field.party = world ? world->party : std::vector<Follower>{};
    game.story = world ? world->story : StoryMemory{};
    if (world) {
        game.field.player().facing = world->facing;
        game.load_map(world->map, {world->place.x / cell_size, world->place.y / cell_size}, world->place);
    } else {
        game.load_map(0, {start.x, start.y});
    }
    return sum;
}

bool Saves::erase(Model& game, int slot) {
    if (state(game, slot, 0) == slot_no_memory) return false;
    slots_[slot].reset();
    return true;
}

}  // namespace msx2kit::careless
