// Users' names are any text. What reaches a label, a file name or a comment has passed through here.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

namespace msx2kit::asmgen {

/// ASCII letters, digits and underscores, starting with a letter. Other bytes above 127 are spelled in hexadecimal.
std::string identifier(std::string_view name);

/// As a macro's name is spelled.
std::string upper_case(std::string text);

/// One line that can neither end a comment nor run on into the next line, in any of the dialects.
std::string comment_text(std::string_view text);

/// Hands out identifiers that differ even if case is ignored.
class UniqueNames {
public:
    std::string take(std::string_view name);

private:
    std::unordered_set<std::string> taken_;
};

}  // namespace msx2kit::asmgen
