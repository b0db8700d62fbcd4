#include "asmgen/text/font_encoding.hpp"

#include <iconv.h>

#include <array>
#include <cstdint>
#include <map>

#include "asmgen/read/words.hpp"
#include "asmgen/text/unicode.hpp"

namespace msx2kit::asmgen {

FontEncoding FontEncoding::of_x11(const std::string& registry, const std::string& encoding) {
    const std::string standard = lower_case(registry.substr(0, registry.find('.')));
    if (standard == "jisx0208") return FontEncoding("EUC-JP", true);
    if (standard == "gb2312") return FontEncoding("GB2312", true);
    if (standard == "ksc5601") return FontEncoding("EUC-KR", true);
    if (standard == "jisx0201") return FontEncoding("SHIFT_JIS");
    if (standard == "big5") return FontEncoding("BIG5");
    if (standard == "iso8859") return FontEncoding("ISO-8859-" + encoding);
    if (standard == "koi8") return FontEncoding("KOI8-" + encoding);
    return FontEncoding(standard == "microsoft" || standard == "ibm" ? encoding : "ASCII");
}

FontEncoding FontEncoding::of_windows(int charset) {
    static const std::map<int, std::string> pages{{0, "CP1252"},   {77, "MACINTOSH"}, {128, "CP932"},  {161, "CP1253"},
                                                  {162, "CP1254"}, {163, "CP1258"},   {177, "CP1255"}, {178, "CP1256"},
                                                  {186, "CP1257"}, {204, "CP1251"},   {222, "CP874"},  {238, "CP1250"},
                                                  {255, "CP437"}};
    return FontEncoding(pages.contains(charset) ? pages.at(charset) : "ASCII");
}

FontEncoding::FontEncoding(const std::string& name, bool is_94_by_94) : is_94_by_94_(is_94_by_94) {
    // After a slash iconv takes options, such as to put a look-alike in a character's place.
    iconv_t converter = iconv_open(name.substr(0, name.find('/')).c_str(), "UTF-8");
    if (reinterpret_cast<std::intptr_t>(converter) != -1) converter_.reset(converter, iconv_close);
}

std::optional<unsigned> FontEncoding::code_of(char32_t character) const {
    constexpr char32_t last_ascii = 0x7E;
    if (!converter_) return character <= last_ascii ? std::optional<unsigned>(character) : std::nullopt;
    std::string text = to_utf8({&character, 1});
    std::array<char, 2> bytes{};
    char *from = text.data(), *to = bytes.data();
    std::size_t left = text.size(), room = bytes.size();
    if (iconv(converter_.get(), &from, &left, &to, &room) != 0 || room == bytes.size()) return std::nullopt;
    const unsigned first = static_cast<unsigned char>(bytes[0]), second = static_cast<unsigned char>(bytes[1]);
    const unsigned code = room == 0 ? first << 8 | second : first;
    if (!is_94_by_94_) return code;
    return code > 0xA100 ? std::optional(code & 0x7F7F) : std::nullopt;
}

}  // namespace msx2kit::asmgen
