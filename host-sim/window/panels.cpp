#include "host-sim/window/panels.hpp"

namespace msx2kit::sim {

Canvas::Canvas(float width, float height) : corner(ImGui::GetCursorScreenPos()), list(ImGui::GetWindowDrawList()) {
    ImGui::Dummy({width, height});
}

void Canvas::fill(float x, float y, float width, float height, ImU32 colour) const {
    list->AddRectFilled({corner.x + x, corner.y + y}, {corner.x + x + width, corner.y + y + height}, colour);
}

void Canvas::outline(float x, float y, float width, float height, ImU32 colour) const {
    fill(x, y, width, 1, colour), fill(x, y + height - 1, width, 1, colour);
    fill(x, y, 1, height, colour), fill(x + width - 1, y, 1, height, colour);
}

void Canvas::text(float x, float y, const std::string& words, ImU32 colour) const {
    list->AddText({corner.x + x, corner.y + y}, colour, words.c_str());
}

void Canvas::image(ImTextureID texture, float x, float y, float width, float height, float top, float bottom) const {
    list->AddImage(texture, {corner.x + x, corner.y + y}, {corner.x + x + width, corner.y + y + height}, {0, top},
                   {1, bottom});
}

void write_line(const std::string& words) {
    ImGui::TextWrapped("%s", words.c_str());
}

void write_legend(std::initializer_list<std::pair<ImU32, const char*>> entries) {
    const Canvas canvas(panel_width, 14);
    float x = 0;
    for (const auto& [colour, name] : entries) {
        canvas.fill(x, 2, 10, 10, colour);
        canvas.text(x + 14, 0, name);
        x += 30 + ImGui::CalcTextSize(name).x;
    }
}

}  // namespace msx2kit::sim
