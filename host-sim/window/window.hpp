// The preview window: a shell over a Workbench. This header needs neither SDL2 nor Dear ImGui.
#pragma once

#include "host-sim/workbench/captures.hpp"
#include "host-sim/workbench/workbench.hpp"

namespace msx2kit::sim {

struct WindowOptions {
    Captures captures;
    std::optional<int> frames;  // closes after so many
    std::function<void(const vdp::Frame&, double seconds)> played;
    std::function<void(const std::string&)> tell;  // repeats the window's messages
};

/// Returns when the window is closed. Throws Error if there is no display.
void run_window(Workbench& bench, WindowOptions& options);

}  // namespace msx2kit::sim
