#include "tests/careless/director.hpp"

#include <numeric>

namespace msx2kit::careless {

Director::Director(unsigned seed) : dice_(~seed), busyness_(dice_.one_of({1, 2, 4})) {
    for (const Call& call : all_calls()) weights_.push_back(call.weight * dice_.one_of({0, 1, 1, 2, 6}));
}

sim::Keys Director::keys(const Model& game) {
    using namespace sim::key;
    using sim::key::down, sim::key::left, sim::key::right, sim::key::up;
    if (--heading_ticks_ <= 0) {
        heading_ = dice_.one_of(
            {left, left, right, up, down, left | up, left | down, right | up, right | down, 0, dice_.byte() & 0xF0});
        heading_ticks_ = dice_.one_of({1, 1, 2, 3, 5, 17, 17, 40});
    }
    const bool lets_go = (game.plan.movement == "jump" || game.awaits_space) && dice_.one_in(2);
    if (dice_.one_in(12)) others_ = dice_.one_in(2) ? 0 : other_keys();
    if (game.awaits_cancel && dice_.one_in(25)) return m;
    return (lets_go ? 0 : heading_) | (dice_.one_in(game.awaits_space ? 7 : 50) ? space : 0) | others_;
}

sim::Keys Director::other_keys() {
    const int key = dice_.one_of({KEYBOARD_0, KEYBOARD_M, KEYBOARD_Z, KEYBOARD_ESC, KEYBOARD_RETURN,
                                  KEYBOARD_PAD_PERIOD, KEYBOARD_HOME, KEYBOARD_INSERT, KEYBOARD_DELETE});
    const sim::Keys first_joystick = dice_.one_in(4) ? sim::joystick::keys(0, 1 << dice_.below(6)) : 0;
    return sim::keyboard_key(key) | first_joystick | sim::joystick::keys(1, dice_.below(64));
}

int Director::pick_call(const Model& game) {
    std::vector<int> weights = weights_;
    for (std::size_t call = 0; call < weights.size() && !game.on_map; ++call) {
        const std::string& name = all_calls()[call].name;
        if (name.starts_with("screen_") || name.starts_with("picture_") || name == "map_show") weights[call] = 300;
        if (name == "screen_actor_create" || name == "game_wait") weights[call] = 1200;
    }
    // So that pictures pile up, and are found again.
    for (std::size_t call = 0; call < weights.size() && !game.drawn.empty(); ++call) {
        const std::string& name = all_calls()[call].name;
        if (name == "picture_draw") weights[call] = 6000;
        if (name == "picture_erase" || name == "picture_seep_out") weights[call] = 2000;
        if (name == "picture_erase_all" && game.on_map) weights[call] = 800;
    }
    for (std::size_t call = 0; call < weights.size() && game.window_count() > 0; ++call) {
        const std::string& name = all_calls()[call].name;
        if (name.starts_with("window_") || name == "menu_choose") weights[call] = name == "window_close" ? 400 : 200;
    }
    int roll = dice_.below(std::reduce(weights.begin(), weights.end())), call = 0;
    while ((roll -= weights[call]) >= 0) ++call;
    return call;
}

void Director::plan_calls(Model& game, int hook) {
    // The pages flip where the camera's x passes a multiple of 16.
    const int phase = wrapped(game.field.camera.x + 3, cell_size);
    const bool is_near_flip = phase <= 6 && phase != 3;
    const bool is_held_up = hook != IN_GAME_FRAME || !game.on_map || game.window_count() > 0;
    const int one_in = hook == IN_GAME_HIT ? 12 : is_held_up ? 1 : (is_near_flip ? 8 : 24) / busyness_;
    if (!dice_.one_in(one_in)) return;
    for (int left = dice_.between(1, 4); left > 0; --left) {
        const int call = pick_call(game);
        const bool is_cheap = all_calls()[call].weight >= 30;
        planned_.insert(planned_.end(), is_cheap && dice_.one_in(8) ? dice_.between(2, 24) : 1, call);
    }
}

Order Director::order(Model& game, int news) {
    if (news != CALL_RETURNED) plan_calls(game, news);
    if (planned_.empty()) return {};
    Order order{planned_.back()};
    planned_.pop_back();
    for (int n = 0; const Whim& whim : all_calls()[order.call].whims) order.arguments[n++] = whim(dice_, game);
    return order;
}

}  // namespace msx2kit::careless
