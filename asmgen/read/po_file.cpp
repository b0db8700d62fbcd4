#include "asmgen/read/po_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr std::string_view po_escapes = "ntrfabv\"\\", po_escaped = "\n\t\r\f\a\b\v\"\\";

/// `rest` starts after the backslash, and loses what was read.
char take_po_escape(std::string_view& rest, const Place& place) {
    if (const std::size_t kind = po_escapes.find(rest.front()); kind != std::string_view::npos) {
        rest.remove_prefix(1);
        return po_escaped[kind];
    }
    const bool is_hex = rest.starts_with('x');
    const std::string_view digits = is_hex ? rest.substr(1, 2) : rest.substr(0, 3);
    const auto length =
        std::min(digits.size(), digits.find_first_not_of(is_hex ? "0123456789abcdefABCDEF" : "01234567"));
    const auto code = parse_number(digits.substr(0, length), is_hex ? 16 : 8);
    if (!code) throw Error(place, "a backslash stands before " + in_quotes(rest), R"(write \\ for a backslash itself)");
    rest.remove_prefix(length + is_hex);
    return static_cast<char>(*code);
}

/// One or more strings in quotes, and perhaps a comment.
std::string po_strings(std::string_view rest, const Place& place) {
    std::string text;
    do {
        if (!rest.starts_with('"')) {
            throw Error(place, "expected a text in quotes, and found " + in_quotes(rest),
                        R"(put it between plain double quotes, and write \" for one inside it)");
        }
        for (rest.remove_prefix(1); rest.size() > 1 && rest.front() != '"';) {
            const char letter = rest.front();
            rest.remove_prefix(1);
            text += letter == '\\' ? take_po_escape(rest, place) : letter;
        }
        if (!rest.starts_with('"'))
            throw Error(place, "the text has no closing quote", "end each line with \", and start the next with one");
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" \t", 1)));
    } while (!rest.empty() && !rest.starts_with('#'));
    return text;
}

class PoReader {
public:
    void read_line(std::string_view line, const Place& place) {
        if (line.empty()) return;
        if (line.starts_with('#')) return read_comment(line);
        const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
        if (!keyword.empty() || field_ == nullptr) start_field(keyword, place);
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t", keyword.size())));
        *field_ += po_strings(line, place);
    }

    Translations finish() {
        end_entry();
        return std::move(translations_);
    }

private:
    struct Entry {
        std::optional<std::string> context, id, plural, text;
        Place start, place;
        bool is_fuzzy = false;
    };

    void read_comment(std::string_view line) {
        if (entry_.text) end_entry();
        if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) entry_.is_fuzzy = true;
        if (line.starts_with("#~")) entry_.is_fuzzy = false;  // the flag was the obsolete entry's
    }

    void start_field(std::string_view keyword, const Place& place) {
        if (keyword == "msgctxt" || keyword == "msgid") {
            if (entry_.id || (entry_.context && keyword == "msgctxt")) end_entry();
            entry_.start = place;
            field_ = &(keyword == "msgid" ? entry_.id : entry_.context).emplace();
        } else if (entry_.id && !entry_.text && keyword == "msgid_plural") {
            field_ = &entry_.plural.emplace();
        } else if (entry_.id &&
                   (entry_.plural ? keyword.starts_with("msgstr[") : keyword == "msgstr" && !entry_.text)) {
            entry_.place = place;
            field_ = &entry_.text.emplace();
        } else {
            throw Error(place,
                        fmt::format("expected {}, and found {}", entry_.id && !entry_.text ? "msgstr" : "msgid",
                                    keyword.empty() ? "a text" : in_quotes(keyword)),
                        R"(an entry is msgid "the original", and then msgstr "its translation")");
        }
    }

    void end_entry() {
        const Entry entry = std::exchange(entry_, {});
        field_ = nullptr;
        if (!entry.id && !entry.context) return;
        if (!entry.id || !entry.text)
            throw Error(entry.start, "this entry has no msgstr", R"(add one; msgstr "" leaves it untranslated)");
        if (entry.id->empty()) return check_charset(*entry.text, entry.place);
        if (entry.is_fuzzy || entry.plural || entry.text->empty()) return;
        const auto [first, is_new] =
            translations_.try_emplace({entry.context.value_or(""), *entry.id}, Translation{*entry.text, entry.place});
        if (is_new || first->second.text == *entry.text) return;
        throw Error(
            entry.place,
            fmt::format("{} is translated in another way on line {}", in_quotes(*entry.id), first->second.place.line),
            "delete one of the two");
    }

    /// A template's header still says CHARSET.
    static void check_charset(const std::string& header, const Place& place) {
        constexpr std::string_view key = "charset=";
        const std::size_t at = header.find(key);
        if (at == std::string::npos) return;
        const std::string name = header.substr(at + key.size(), header.find_first_of("; \n", at) - at - key.size());
        for (const char* known : {"utf-8", "utf8", "ascii", "us-ascii", "charset"})
            if (lower_case(name) == known) return;
        throw Error(place, fmt::format("the file is in {}, and not in UTF-8", in_quotes(name)),
                    "choose UTF-8 in your editor's properties of the translation, or run msgconv -t UTF-8 on it");
    }

    Translations translations_;
    Entry entry_;
    std::string* field_ = nullptr;  // of entry_: what a further line adds to
};

}  // namespace

Translations parse_po_file(std::string_view text, const std::filesystem::path& file) {
    if (text.find('\0') != std::string_view::npos)
        throw Error({file}, "this is not UTF-8 text", "name the .po file, not the .mo, and save it as UTF-8");
    PoReader reader;
    for (int number = 0; const std::string_view line : trimmed_lines(text)) reader.read_line(line, {file, ++number});
    return reader.finish();
}

std::string po_field(std::string_view keyword, std::string_view text) {
    std::string field = fmt::format("{} \"", keyword);
    if (text.find('\n') < text.size() - 1) field += "\"\n\"";
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t kind = po_escaped.find(text[at]);
        field += kind == std::string_view::npos ? std::string{text[at]} : std::string{'\\', po_escapes[kind]};
        if (text[at] == '\n' && at + 1 < text.size()) field += "\"\n\"";
    }
    return field + "\"\n";
}

}  // namespace msx2kit::asmgen
