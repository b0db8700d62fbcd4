// Takes the place of window/ in a build without SDL2 and Dear ImGui.
#include "host-sim/window/window.hpp"

namespace msx2kit::sim {

void run_window(Workbench& /*bench*/, WindowOptions& /*options*/) {
    throw Error({}, "this msx2kit was built without the window", "add --headless, or build with -DMSX2KIT_WINDOW=ON");
}

}  // namespace msx2kit::sim
