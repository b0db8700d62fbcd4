#include "asmgen/text/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "asmgen/outputs.hpp"
#include "asmgen/read/po_file.hpp"
#include "asmgen/read/words.hpp"
#include "asmgen/text/string_codes.hpp"

namespace msx2kit::asmgen {
namespace {

const Translation* translation_of(const Text& text, const Language& language) {
    for (const std::string& context : {text.name, std::string()}) {
        const auto found = language.translations.find({context, text.text});
        if (found != language.translations.end()) return &found->second;
    }
    return nullptr;
}

std::set<std::string> values_in(const Text& text) {
    std::vector<std::string> names;
    phrases_of(text, &names);
    return {names.begin(), names.end()};
}

std::string list_values(const std::set<std::string>& names) {
    return names.empty() ? "no values" : fmt::format("{{{}}}", fmt::join(names, "}, {"));
}

/// For a comment, which a line break would end.
std::string on_one_line(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    return text;
}

}  // namespace

std::string text_template_of(const Assets& assets, std::span<const Text> strings) {
    // Entries of [strings] that read the same may mean different things, so all but the first get a context.
    std::vector<std::pair<std::string, std::string>> keys;
    std::map<std::pair<std::string, std::string>, std::string> comments;
    for (std::size_t number = 0; number < strings.size(); ++number) {
        const Text& text = strings[number];
        if (text.text.empty()) continue;
        const bool is_named = number < assets.strings.size();
        const std::pair key{is_named && comments.contains({"", text.text}) ? text.name : "", text.text};
        if (!comments.contains(key)) keys.push_back(key);
        std::string& comment = comments[key];
        comment += fmt::format("#. {}\n", on_one_line(text.name));
        const auto file = text.place.file.lexically_proximate(assets.project_file.parent_path());
        comment += fmt::format("#: {}:{}\n", on_one_line(file.generic_string()), text.place.line);
    }
    std::string pot = fmt::format("# {}. Keep each {{value}} as it is; their order may change.\n", generated_mark) +
                      po_field("msgid", "") +
                      po_field("msgstr", fmt::format("Project-Id-Version: {}\nMIME-Version: 1.0\n"
                                                     "Content-Type: text/plain; charset=UTF-8\n"
                                                     "Content-Transfer-Encoding: 8bit\n",
                                                     on_one_line(assets.name)));
    for (const auto& key : keys) {
        pot += '\n' + comments.at(key) + (key.first.empty() ? "" : po_field("msgctxt", key.first)) +
               po_field("msgid", key.second) + po_field("msgstr", "");
    }
    return pot;
}

Text translated(const Text& text, const Language& language, bool with_values) {
    const Translation* translation = translation_of(text, language);
    if (translation == nullptr) return text;
    Text result = text;
    result.text = translation->text, result.place = translation->place;
    if (with_values && values_in(result) != values_in(text)) {
        throw Error(result.place,
                    fmt::format("the translation has {}, and the original {} has {}", list_values(values_in(result)),
                                in_quotes(text.text), list_values(values_in(text))),
                    "copy each {value} from the msgid as it is, in any order");
    }
    return result;
}

std::string describe_untranslated(std::span<const Text> strings, const Language& language) {
    constexpr std::size_t most_listed = 20;
    std::set<std::string_view> seen;
    std::vector<std::string> lines;
    for (const Text& text : strings) {
        if (text.text.empty() || translation_of(text, language) != nullptr || !seen.insert(text.text).second) continue;
        lines.push_back(fmt::format("\n  {}:{}: {}", text.place.file.string(), text.place.line, in_quotes(text.text)));
    }
    if (lines.empty()) return {};
    const std::size_t count = lines.size();
    if (count > most_listed)
        lines.resize(most_listed), lines.push_back(fmt::format("\n  and {} more", count - most_listed));
    return fmt::format("{}: {} {} a missing or fuzzy translation, so the original shows:{}", language.file.string(),
                       count, count == 1 ? "text has" : "texts have", fmt::join(lines, ""));
}

}  // namespace msx2kit::asmgen
