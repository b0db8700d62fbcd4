// Breaks text into lines and pages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "asmgen/text/glyph.hpp"

namespace msx2kit::asmgen {

using Page = std::vector<std::u32string>;

int width_of(std::u32string_view line, const Glyphs& glyphs);

/// '\n' ends a line and '\f' a page. There is at least one page, and each has at least one line.
std::vector<Page> wrap(std::u32string_view text, const Glyphs& glyphs, int width, std::size_t lines_a_page);

}  // namespace msx2kit::asmgen
