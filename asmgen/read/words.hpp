// Small pieces of text that several formats share.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "asmgen/read/image.hpp"

namespace msx2kit::asmgen {

/// Every line, blank ones too, without its end (LF, CRLF or CR) and the blanks around it. Drops a byte order mark.
std::vector<std::string_view> trimmed_lines(std::string_view text);

std::string lower_case(std::string text);

/// Of nothing but digits, and below 2^31.
std::optional<int> parse_number(std::string_view digits, int base = 10);

/// "#RRGGBB" or Tiled's "#AARRGGBB"; the # may be left out.
std::optional<Pixel> parse_colour(std::string_view text);

/// Short, and with control characters spelled out.
std::string in_quotes(std::string_view text);

/// Whether so many slips could make one short name of the other. Case does not count.
bool are_alike(std::string_view one, std::string_view other, std::size_t most_edits);

/// `did you mean "x"?` for a likely slip, or else the whole list.
std::string suggest(std::string_view word, std::span<const std::string> known);

}  // namespace msx2kit::asmgen
