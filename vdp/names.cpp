#include <array>

#include "vdp/inspection.hpp"
#include "vdp/mode.hpp"

namespace msx2kit::vdp {

std::string_view name(Mode mode) {
    switch (mode) {
        case Mode::text1:
            return "TEXT 1";
        case Mode::text2:
            return "TEXT 2";
        case Mode::multicolor:
            return "MULTICOLOR";
        case Mode::graphic1:
            return "GRAPHIC 1";
        case Mode::graphic2:
            return "GRAPHIC 2";
        case Mode::graphic3:
            return "GRAPHIC 3";
        case Mode::graphic4:
            return "GRAPHIC 4";
        case Mode::graphic5:
            return "GRAPHIC 5";
        case Mode::graphic6:
            return "GRAPHIC 6";
        case Mode::graphic7:
            return "GRAPHIC 7";
        default:
            return "undefined";
    }
}

std::string_view name(CommandKind kind) {
    constexpr std::array names{"STOP", "STOP", "STOP", "STOP", "POINT", "PSET", "SRCH", "LINE",
                               "LMMV", "LMMM", "LMCM", "LMMC", "HMMV",  "HMMM", "YMMM", "HMMC"};
    return names[static_cast<int>(kind)];
}

}  // namespace msx2kit::vdp
