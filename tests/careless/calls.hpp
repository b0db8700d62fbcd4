// The list of all that the careless game calls.
#pragma once

#include <type_traits>

#include "tests/careless/model.hpp"
#include "tests/support/dice.hpp"

namespace msx2kit::careless {

/// Thinks up an argument. The model may be a frame behind the game.
using Whim = std::function<int(test::Dice&, Model&)>;

struct Call {
    /// `effect` does to the model what the call does, and returns what it returns. The game runs `c_code`, in which the
    /// arguments are a to f; by default that is the plain call.
    template <typename Effect>
    Call(std::string call_name, int how_often, std::vector<Whim> arguments, Effect effect, std::string c_code = "")
        : name(std::move(call_name)),
          weight(how_often),
          whims(std::move(arguments)),
          code(std::move(c_code)),
          has_result(!std::is_void_v<std::invoke_result_t<Effect, Model&, Arguments>>),
          model([effect](Model& game, const Arguments& values) -> int {
              if constexpr (std::is_void_v<std::invoke_result_t<Effect, Model&, Arguments>>) {
                  return effect(game, values), 0;
              } else {
                  return effect(game, values);
              }
          }) {}

    std::string name;
    int weight;
    std::vector<Whim> whims;
    std::string code;
    bool has_result;
    std::function<int(Model&, const Arguments&)> model;
};

using A = const Arguments&;

// A call that holds the map up for long must be rare, or there is no time left to scroll.
constexpr int rare = 2, seldom = 6, often = 30, very_often = 90;

const std::vector<Call>& all_calls();
/// Those of them for dialogue, values, windows and menus.
std::vector<Call> list_window_calls();
/// And those for actors on the plain screen.
std::vector<Call> list_stage_calls();
/// And for the story.
std::vector<Call> list_story_calls();

/// The cases of the switch in game.c.
std::string calls_in_c();

}  // namespace msx2kit::careless
