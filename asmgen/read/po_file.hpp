// gettext's .po and .pot files.
#pragma once

#include <string_view>

#include "asmgen/assets.hpp"

namespace msx2kit::asmgen {

/// Leaves out the header, plurals, and entries that are empty, fuzzy or obsolete. Throws Error.
Translations parse_po_file(std::string_view text, const std::filesystem::path& file);

/// `keyword "text"`, on as many lines as the text has.
std::string po_field(std::string_view keyword, std::string_view text);

}  // namespace msx2kit::asmgen
