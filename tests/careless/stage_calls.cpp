// The lines of calls.cpp for actors on the plain screen.
#include "tests/careless/whims.hpp"

namespace msx2kit::careless {
namespace {

using namespace whim;

/// For a call whose first argument is such an actor. It gives 0 if that names none.
template <typename Effect>
auto with_screen_actor(Effect effect) {
    return [=](Model& m, A a) {
        ScreenActor* subject = m.stage.find(a[0]);
        if constexpr (std::is_void_v<decltype(effect(*subject, a))>) {
            if (subject != nullptr) effect(*subject, a);
        } else {
            return subject != nullptr ? static_cast<int>(effect(*subject, a)) : 0;
        }
    };
}

}  // namespace

std::vector<Call> list_stage_calls() {
    // clang-format off
    return {
        {"screen_actor_create", rare, {sheet, screen_x, screen_y}, [](Model& m, A a) {
            return m.create_screen_actor(a[0], {a[1], a[2]}); }},
        {"screen_actor_remove", rare, {screen_actor}, with_screen_actor([](ScreenActor& it, A) { it = {}; })},
        {"screen_actor_place", rare, {screen_actor, screen_x, screen_y}, with_screen_actor([](ScreenActor& it, A a) {
            it.place = {a[1], a[2]}, it.speed = 0; })},
        {"screen_actor_glide", rare, {screen_actor, screen_x, screen_y, among({0, 1, 3, 40, 255})},
            with_screen_actor([](ScreenActor& it, A a) { it.glide({a[1], a[2]}, a[3]); })},
        {"screen_actor_face", rare, {screen_actor, direction}, with_screen_actor([](ScreenActor& it, A a) {
            if (a[1] <= up) it.facing = a[1]; })},
        {"screen_actor_animate", rare, {screen_actor, among({0, 1, 2, 3, 0xFD, always, while_moving})},
            with_screen_actor([](ScreenActor& it, A a) { it.animate(a[1]); })},
        {"screen_actor_play", rare, {screen_actor, among({0, 0, 1, 1, 2, 0xFF})},
            with_screen_actor([](ScreenActor& it, A a) { it.play(a[1]); })},
        {"screen_actor_hide", rare, {screen_actor, among({0, 0, 1})}, with_screen_actor([](ScreenActor& it, A a) {
            it.is_hidden = a[1] != 0; })},
        {"screen_actor_x", rare, {screen_actor}, with_screen_actor([](ScreenActor& it, A) { return it.place.x; })},
        {"screen_actor_y", rare, {screen_actor}, with_screen_actor([](ScreenActor& it, A) { return it.place.y; })},
        {"screen_actor_is_gliding", rare, {screen_actor}, with_screen_actor([](ScreenActor& it, A) { return it.speed != 0; })},
        {"screen_actor_is_playing", rare, {screen_actor}, with_screen_actor([](ScreenActor& it, A) { return it.is_playing; })},
    };
    // clang-format on
}

}  // namespace msx2kit::careless
