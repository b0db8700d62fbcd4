#include <algorithm>
#include <cstdint>

#include "host-sim/window/panels.hpp"

namespace msx2kit::sim {
namespace {

constexpr float value_width = 170;

void edit_number(int& number) {
    const float button = ImGui::GetFrameHeight();
    const int step = ImGui::Button("-", {button, 0}) ? -1 : 0;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(value_width - 2 * (button + ImGui::GetStyle().ItemSpacing.x));
    ImGui::DragInt("##number", &number, 1, INT16_MIN, INT16_MAX, "%d", ImGuiSliderFlags_NoInput);
    ImGui::SameLine();
    number = std::clamp(number + (ImGui::Button("+", {button, 0}) ? 1 : step), INT16_MIN, INT16_MAX);
}

void edit_string(std::string& text, const asmgen::story::Outline& story) {
    ImGui::SetNextItemWidth(value_width);
    if (!ImGui::BeginCombo("##string", text.c_str())) return;
    for (const auto& [number, constant] : story.strings) {
        ImGui::PushID(number);
        if (ImGui::Selectable(constant.empty() ? " " : constant.c_str(), constant == text)) text = constant;
        ImGui::PopID();
    }
    ImGui::EndCombo();
}

void draw_values(const PanelView& view, const StoryValues& values, bool variables) {
    for (const auto& [key, before] : values) {
        if (key.starts_with('$') != variables) continue;
        StoryValue value = before;
        ImGui::PushID(key.c_str());
        if (bool* on = std::get_if<bool>(&value)) ImGui::Checkbox("##on", on);
        if (int* number = std::get_if<int>(&value)) edit_number(*number);
        if (std::string* text = std::get_if<std::string>(&value)) edit_string(*text, *view.game.story);
        ImGui::SameLine(value_width + 24);
        ImGui::TextUnformatted(key.c_str());
        ImGui::PopID();
        if (value != before) view.bench.edit_story(key, value);
    }
}

}  // namespace

void draw_story_panel(const PanelView& view) {
    if (!view.game.story) return write_line("This game has no story.");
    const StoryValues values = view.bench.story_values();
    draw_values(view, values, true);
    if (ImGui::CollapsingHeader("Flags, visits and what was said once")) draw_values(view, values, false);
}

}  // namespace msx2kit::sim
