// Feeds bytes to the project's own parsers, for libFuzzer and for the quick test.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace msx2kit::test {

/// The first byte chooses the parser. Returns whether it took the rest; anything but an Error is let through.
bool feed_parser(std::string_view bytes);

/// One for each parser, which it takes.
std::vector<std::string> parser_samples();

}  // namespace msx2kit::test
