// Fonts from before Unicode number their glyphs by a code page or a national standard.
#pragma once

#include <memory>
#include <optional>
#include <string>

namespace msx2kit::asmgen {

class FontEncoding {
public:
    /// From the CHARSET_REGISTRY and CHARSET_ENCODING of a BDF or PCF file.
    static FontEncoding of_x11(const std::string& registry, const std::string& encoding);
    /// From the charset byte of a Windows font.
    static FontEncoding of_windows(int charset);
    /// `name` is iconv's. One that it does not know is taken to agree with ASCII, and to have nothing else.
    explicit FontEncoding(const std::string& name, bool is_94_by_94 = false);

    std::optional<unsigned> code_of(char32_t character) const;

private:
    std::shared_ptr<void> converter_;
    bool is_94_by_94_;  // two bytes, which are EUC's without their top bits
};

}  // namespace msx2kit::asmgen
