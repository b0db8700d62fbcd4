// The lines of calls.cpp for the story.
#include "tests/careless/whims.hpp"

namespace msx2kit::careless {
namespace {

using namespace whim;

enum Node : std::uint8_t { count_node, speak_node, pause_node, jolt_node, halt_node, save_node };
constexpr int variable_n = 0, variable_b = 0x8000, no_variable = 0x7000;

void run_node(Model& m, int node) {
    if (node > halt_node) return;
    if (node == speak_node && m.is_dark()) m.fade_palette(0, 2);
    if (node == speak_node) m.say(static_cast<int>(m.plan.strings.size()) - 1);
    if (node <= speak_node) m.story.n += 3, m.story.b = !m.story.b;
    if (node == pause_node) m.wait(3);
    if (node == jolt_node) m.flash(white, 4);
    if (node == halt_node) --m.story.n;
    m.pressed = 0;
}

int variable_of(const Model& m, int variable) {
    if (variable == no_variable) return 0;
    return variable == variable_b ? m.story.b : static_cast<std::int16_t>(m.story.n);
}

}  // namespace

std::vector<Call> list_story_calls() {
    const Whim variable = among({variable_n, variable_n, variable_b, no_variable});
    // clang-format off
    return {
        {"story_run", seldom, {among({count_node, count_node, speak_node, pause_node, jolt_node, halt_node, save_node + 1})},
            [](Model& m, A a) { run_node(m, a[0]); }},
        {"story_stop", rare, {}, [](Model&, A) {}},
        {"story_get", often, {variable}, [](Model& m, A a) { return variable_of(m, a[0]); }},
        {"story_set", seldom, {variable, among({0, 1, 2, -1, 32'767})}, [](Model& m, A a) {
            if (a[0] == variable_n) m.story.n = a[1];
            if (a[0] == variable_b) m.story.b = a[1] != 0; }},
        {"story_value", seldom, {below(value_count + 1), variable}, [](Model& m, A a) {
            if (a[0] < value_count && a[1] != no_variable) m.speech.values[a[0]] = {.number = variable_of(m, a[1])}; }},
        {"story_keep", rare, {below(256), among({4, 4, 0, 2001})}, [](Model& m, A a) {
            m.story.b = m.saves.write_world(m, 1, a[0], a[1]), m.pressed = 0; },
            "story_keep((void*)ramp(a, b), b), story_run(NODE_SAVE)"},
        {"object_flag", often, {object}, [](Model& m, A a) { return m.story.flagged.contains(a[0]); }},
        {"object_set_flag", often, {object, among({0, 1, 1})}, [](Model& m, A a) {
            if (a[1] == 0) m.story.flagged.erase(a[0]);
            if (a[1] != 0 && m.find_thing(a[0])) m.story.flagged.insert(a[0]); }},
        {"object_property", seldom, {object}, [](Model& m, A a) { return m.find_thing(a[0]) ? property_of_thing(a[0] % 256) : 0; },
            "object_property(a, OBJECT_PROPERTY_Q)"},
    };
    // clang-format on
}

}  // namespace msx2kit::careless
