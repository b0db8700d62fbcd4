// The panels that look only at the V9938, and so work for any cartridge.
#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "host-sim/window/panels.hpp"
#include "host-sim/workbench/register_view.hpp"
#include "host-sim/workbench/vram_view.hpp"

namespace msx2kit::sim {
namespace {

void draw_pages(const PanelView& view, const BitmapLayout& layout) {
    constexpr float gap = 12, label = 16;
    const vdp::V9938& chip = view.machine.vdp();
    const int across = 512 / layout.width;
    const auto width = static_cast<float>(layout.width);
    write_legend({{ink::white, "shown"}, {ink::blue, "read by a command"}, {ink::yellow, "written by a command"}});
    const int rows = layout.pages / across;
    const Canvas canvas(panel_width, float(rows) * (page_lines + label + 4));
    ImTextureID texture = view.display.texture("vram", bitmap_image(chip, layout).pixels, layout.width);
    const auto corner_of = [&](int page) {
        const int row = page / across;
        return ImVec2(float(page % across) * (width + gap), float(row) * (page_lines + label + 4) + label);
    };
    for (int page = 0; page < layout.pages; ++page) {
        const auto [x, y] = corner_of(page);
        canvas.text(x, y - label, fmt::format("page {}", page));
        canvas.image(texture, x, y, width, page_lines, float(page) / float(layout.pages),
                     float(page + 1) / float(layout.pages));
        canvas.outline(x - 1, y - 1, width + 2, page_lines + 2, ink::grey);
    }
    const auto mark = [&](const Rect& area, ImU32 colour) {
        for (int page = 0; page < layout.pages; ++page) {
            const int top = std::max(area.y - page * page_lines, 0),
                      bottom = std::min(area.y + area.height - page * page_lines, page_lines);
            if (top < bottom)
                canvas.outline(corner_of(page).x + float(area.x), corner_of(page).y + float(top), float(area.width),
                               float(bottom - top), colour);
        }
    };
    for (const Rect& area : visible_window(chip, layout)) mark(area, ink::white);
    for (const vdp::CommandRecord& command : chip.command_log()) {
        const auto [source, destination] = command_areas(command, layout);
        if (source) mark(*source, ink::blue);
        if (destination) mark(*destination, ink::yellow);
    }
    write_line(fmt::format("Commands in this frame: {}", chip.command_log().size()));
}

void draw_line_counts(const vdp::V9938& chip) {
    constexpr float step = 12, left = 28;
    const auto lines = chip.sprite_lines();
    const Canvas canvas(190, 2 * float(lines.size()) + 18);
    canvas.text(0, 0, "line  sprites on it");
    for (int line = 0; line < std::ssize(lines); ++line) {
        const auto shown = float(std::popcount(lines[line].shown)), dropped = float(std::popcount(lines[line].dropped));
        const float y = 18 + 2 * float(line);
        if (line % 32 == 0) canvas.text(0, y, std::to_string(line));
        canvas.fill(left, y, 8 * step, 2, ink::grey);
        canvas.fill(left, y, shown * step, 2, ink::green);
        canvas.fill(left + shown * step, y, std::min(dropped, 4.0F) * step, 2, ink::red);
    }
    for (int line = 0, last = 0, last_line = -8; line < std::ssize(lines); ++line) {
        const int count = std::popcount(lines[line].shown | lines[line].dropped);
        if (count == last || line < last_line + 6) continue;
        if (count > 0) canvas.text(left + 12.5F * step, 18 + 2 * float(line), std::to_string(count)), last_line = line;
        last = count;
    }
}

}  // namespace

void draw_vram_panel(const PanelView& view) {
    const vdp::V9938& chip = view.machine.vdp();
    if (const auto layout = bitmap_layout(chip.mode())) return draw_pages(view, *layout);
    write_line(fmt::format("{} has no pages. Its pattern table:", name(chip.mode())));
    const Image image = pattern_image(chip);
    ImGui::Image(view.display.texture("patterns", image.pixels, image.width),
                 {2 * float(image.width), 2 * float(image.height)});
}

void draw_sprite_panel(const PanelView& view) {
    const vdp::V9938& chip = view.machine.vdp();
    const std::vector<vdp::Sprite> sprites = chip.sprites();
    write_legend({{ink::green, "shown"}, {ink::red, "past the line's limit"}});
    draw_line_counts(chip);
    ImGui::SameLine();
    constexpr int rows = 16;
    constexpr float row_height = 34, column_width = 166;
    const Canvas canvas(2 * column_width, row_height * float(std::min<std::size_t>(rows, sprites.size())));
    if (sprites.empty()) return canvas.text(0, 0, "There are no sprites.");
    const Image image = sprite_image(chip, 0222);
    ImTextureID texture = view.display.texture("sprites", image.pixels, image.width);
    for (int n = 0; n < std::ssize(sprites); ++n) {
        const int column = n / rows;
        const float x = float(column) * column_width, y = float(n % rows) * row_height;
        canvas.image(texture, x, y, 32, 32, 16 * float(n) / float(image.height),
                     16 * float(n + 1) / float(image.height));
        canvas.text(x + 38, y + 2,
                    fmt::format("#{} at {}, {}\npattern {}", n, sprites[n].x, sprites[n].y, sprites[n].pattern));
    }
}

void draw_register_panel(const PanelView& view) {
    if (!ImGui::BeginTable("registers", 3, ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit)) return;
    for (const auto& [name, flags] :
         {std::pair{"name", 0}, {"value", 0}, {"meaning", +ImGuiTableColumnFlags_WidthStretch}})
        ImGui::TableSetupColumn(name, flags);
    for (const RegisterRow& row : describe_registers(view.machine.vdp())) {
        ImGui::TableNextColumn(), ImGui::TextUnformatted(row.name.c_str());
        ImGui::TableNextColumn(), ImGui::TextUnformatted(row.bytes.c_str());
        ImGui::TableNextColumn(), write_line(row.meaning);
    }
    ImGui::EndTable();
}

}  // namespace msx2kit::sim
