// What the Z80 and the command engine did in the last frame, and what the hardware check has found.
#include <fmt/core.h>

#include "host-sim/profile/profiled_machine.hpp"
#include "host-sim/window/panels.hpp"

namespace msx2kit::sim {

void draw_timeline_panel(const PanelView& view) {
    const auto* machine = dynamic_cast<const ProfiledMachine*>(&view.machine);
    if (!machine) return write_line("The native preview has no Z80. Start it with --rom to see the time line.");
    const Timeline& timeline = machine->timeline();
    const FrameCost& cost = machine->frame_cost();
    write_line(fmt::format("Of {} T-states: {} busy, {} of them in interrupts, and {} idle. Commands ran for {}.{}",
                           cost.length, cost.busy(), cost.interrupt, cost.idle, cost.commands,
                           cost.missed ? " The frame was missed." : ""));
    write_legend({{ink::green, "program"}, {ink::yellow, "interrupt"}, {ink::grey, "idle"}, {ink::blue, "command"}});

    constexpr float left = 48, width = panel_width - left - 8;
    constexpr TStates line_length = 228;
    const Canvas canvas(panel_width, 76);
    const auto x_of = [&](TStates time) {
        return left + width * float(time) / float(std::max<TStates>(1, timeline.length));
    };
    const auto bar = [&](const char* name, float y, const std::vector<Timeline::Span>& spans) {
        constexpr std::array colours{ink::green, ink::yellow, ink::grey, ink::blue};
        canvas.text(0, y + 5, name);
        canvas.fill(left, y, width, 24, ink::grey);
        for (const Timeline::Span& span : spans)
            canvas.fill(x_of(span.start), y, x_of(span.end) - x_of(span.start), 24,
                        colours[static_cast<int>(span.activity)]);
    };
    bar("Z80", 0, timeline.z80);
    bar("Engine", 28, timeline.commands);
    canvas.text(0, 60, "Line");
    for (TStates line = 0; line * line_length < timeline.length; line += 50) {
        canvas.fill(x_of(line * line_length), 54, 1, 5, ink::white);
        canvas.text(x_of(line * line_length) - 3, 60, std::to_string(line));
    }

    ImGui::Separator();
    if (machine->findings().empty()) write_line("The hardware check has found nothing so far.");
    for (const Finding& finding : machine->findings()) {
        ImGui::PushStyleColor(ImGuiCol_Text, finding.is_remark ? ink::white : ink::red);
        write_line(fmt::format("{}: frame {}, 0x{:04X} in {} ({} times)", name_of(finding.rule), finding.frame,
                               finding.address, finding.function, finding.count));
        ImGui::PopStyleColor();
        write_line(fmt::format("{}. Cure: {}.", finding.fault, finding.cure));
    }
}

}  // namespace msx2kit::sim
