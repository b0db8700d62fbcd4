// What the runtime needs to know of a character, to break lines well.
#pragma once

#include <cstdint>

namespace msx2kit::asmgen {

/// TEXT_SPACE and the other bits of text_tables.h.
std::uint8_t break_traits_of(char32_t character);

}  // namespace msx2kit::asmgen
