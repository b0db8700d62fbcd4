// A project's text for translators, and in their words.
#pragma once

#include <span>

#include "asmgen/assets.hpp"

namespace msx2kit::asmgen {

/// A .pot file, with each different text once.
std::string text_template_of(const Assets& assets, std::span<const Text> strings);

/// Its translation, with that one's place; or the text itself, if it has none. Throws Error if their values differ.
Text translated(const Text& text, const Language& language, bool with_values);

/// Lines that name the strings without a translation; empty if there are none.
std::string describe_untranslated(std::span<const Text> strings, const Language& language);

}  // namespace msx2kit::asmgen
