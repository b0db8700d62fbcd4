#include "host-sim/rom/game_variables.hpp"

#include <bit>
#include <span>
#include <type_traits>

#include "game/world/inspect.h"

namespace msx2kit::sim {
namespace {

// Variables are copied byte for byte, and sdcc pads nothing.
static_assert(std::endian::native == std::endian::little && std::has_unique_object_representations_v<GamePlace>);

template <typename Value>
void read_variable(Value& value, const Memory& memory, std::uint16_t address) {
    for (std::byte& byte : std::as_writable_bytes(std::span(&value, 1))) byte = std::byte{memory.read(address++)};
}

template <typename Value>
void write_variable(const Value& value, Memory& memory, std::uint16_t address) {
    for (const std::byte byte : std::as_bytes(std::span(&value, 1)))
        memory.write(address++, std::to_integer<std::uint8_t>(byte));
}

}  // namespace

GameVariables::GameVariables(const Symbols& symbols)
    : story_state_(symbols.find("_story_state")), story_is_stale_(symbols.find("_story_is_stale")) {
    bool has_all = true;
    const auto find = [&](const char* name) {
        const auto symbol = symbols.find(name);
        has_all &= symbol.has_value();
        return symbol.value_or(Symbol{}).address;
    };
    const Addresses at{find("_world_map_number"), find("_scroll_x"),      find("_scroll_y"),    find("_actor_states"),
                       find("_screen_shows"),     find("_resume_wanted"), find("_resume_place")};
    if (has_all) at_ = at;
}

std::optional<GamePlace> GameVariables::place(const Memory& memory) const {
    if (!at_) return std::nullopt;
    PlaceVariables variables{};
    read_variable(variables.resume_wanted, memory, at_->resume_wanted);
    read_variable(variables.world_map_number, memory, at_->world_map_number);
    read_variable(variables.scroll_x, memory, at_->scroll_x);
    read_variable(variables.scroll_y, memory, at_->scroll_y);
    read_variable(variables.actor_states, memory, at_->actor_states);
    GamePlace place{};
    return inspect_place(&variables, &place) ? std::optional(place) : std::nullopt;
}

bool GameVariables::map_moves(const Memory& memory) const {
    return at_ && inspect_map_moves(memory.read(at_->screen_shows));
}

void GameVariables::resume_at(const GamePlace& place, Memory& memory) const {
    if (!at_) return;
    write_variable(true, memory, at_->resume_wanted);
    write_variable(place, memory, at_->resume_place);
}

std::vector<std::uint8_t> GameVariables::story_bytes(int count, const Memory& memory) const {
    if (!story_state_) return {};
    std::vector<std::uint8_t> bytes(count);
    for (std::uint16_t address = story_state_->address; std::uint8_t & byte : bytes) byte = memory.read(address++);
    return bytes;
}

void GameVariables::set_story_bytes(const std::vector<std::uint8_t>& bytes, Memory& memory) const {
    if (!story_state_ || !story_is_stale_) return;
    for (std::uint16_t address = story_state_->address; const std::uint8_t byte : bytes) memory.write(address++, byte);
    write_variable(true, memory, story_is_stale_->address);
}

}  // namespace msx2kit::sim
