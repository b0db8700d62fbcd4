#include "cli/openmsx_version.hpp"

#include <algorithm>
#include <charconv>

#include "asmgen/diagnostic.hpp"
#include "toolchain/process.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::cli {
namespace {

int ask_for_version() {
    toolchain::require_program("openmsx", "openmsx cbios");
    const std::string answer = toolchain::run({{"openmsx", "--version"}}).output;
    for (const std::string_view line : toolchain::lines_of(answer)) {
        constexpr std::string_view name = "openMSX ";
        int version = 0;
        if (line.starts_with(name) &&
            std::from_chars(line.data() + name.size(), line.data() + line.size(), version).ec == std::errc())
            return version;
    }
    throw Error({}, "openmsx --version gives no version:\n" + answer, "msx2kit is made for openMSX 18 to 21");
}

}  // namespace

int openmsx_version() {
    static const int version = ask_for_version();
    return version;
}

vdp::Chip chip_of_openmsx() {
    if (openmsx_version() >= 21) return vdp::Chip::openmsx_21;
    return openmsx_version() >= 19 ? vdp::Chip::openmsx_19 : vdp::Chip::openmsx;
}

vdp::Frame part_to_compare(vdp::Frame frame) {
    const int columns = openmsx_version() >= 20 ? 18 : 0;
    for (auto line = frame.pixels.begin(); line != frame.pixels.end(); line += vdp::Frame::width) {
        std::fill_n(line, columns, 0);
        std::fill_n(line + vdp::Frame::width - columns, columns, 0);
    }
    return frame;
}

}  // namespace msx2kit::cli
