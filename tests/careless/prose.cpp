// The model's text: values, and lines.
#include <algorithm>

#include "tests/careless/model.hpp"

namespace msx2kit::careless {
namespace {

std::string_view without_last_spaces(std::string_view text) {
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::string_view without_first_spaces(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(' '), text.size()));
}

bool may_break(std::string_view text, std::size_t at) {
    const std::string_view line = without_last_spaces(text.substr(0, at)), rest = without_first_spaces(text.substr(at));
    if (line.empty() || rest.empty()) return !line.empty();
    if (line.find_last_of("([{") == line.size() - 1 || rest.find_first_of("!?,.:;)]}") == 0) return false;
    const bool after_dash = line.ends_with('-') && line.size() > 1 && !line.ends_with(" -");
    return after_dash || line.size() + rest.size() < text.size();
}

}  // namespace

Glyph glyph_of(const Plan& plan, char letter) {
    if (letter >= ' ' && letter <= '~') return plan.glyphs[letter - ' '];
    Glyph box{5, std::vector<int>(plan.font_height)};
    for (int row = 0; row < 7; ++row) box.rows[plan.font_height - 1 - row] = row == 0 || row == 6 ? 0xF000 : 0x9000;
    return box;
}

std::vector<std::string> characters_in(const std::vector<TextLine>& lines) {
    std::vector<std::string> all;
    std::ranges::transform(lines, std::back_inserter(all), &TextLine::characters);
    return all;
}

std::string Model::spelled(int text, int depth) const {  // NOLINT(misc-no-recursion): three deep at most
    std::string result = plan.strings[text];
    for (std::size_t at = result.find('{'); at != std::string::npos; at = result.find('{', at)) {
        const auto& [number, string, is_name] = speech.values[result[at + 2] - '0'];
        const std::string value = number                ? std::to_string(*number)
                                  : is_name             ? speech.name
                                  : string && depth < 3 ? spelled(*string, depth + 1)
                                                        : result.substr(at, 4);
        result.replace(at, 4, value);
        at += value.size();
    }
    return result;
}

std::vector<TextLine> Model::lines_of(const std::string& text, int room) const {
    std::vector<TextLine> lines;
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = std::min(text.find_first_of("\n\f", start), text.size());
        std::string_view rest = std::string_view(text).substr(start, end - start);
        bool starts_page = start > 0 && text[start - 1] == '\f';
        do {
            std::size_t fits = 0;
            for (int left = room; fits < rest.size() && (left -= glyph_of(plan, rest[fits]).width) >= 0;) ++fits;
            std::size_t length = fits;
            while (fits < rest.size() && length > 0 && !may_break(rest, length)) --length;
            if (length == 0) length = fits;
            lines.push_back({std::string(fits == rest.size() ? rest : without_last_spaces(rest.substr(0, length))),
                             std::exchange(starts_page, false)});
            rest = without_first_spaces(rest.substr(std::min(std::max<std::size_t>(length, 1), rest.size())));
        } while (!rest.empty());
    }
    return lines;
}

int Model::widest_of(const std::vector<TextLine>& lines) const {
    int widest = 0;
    for (int n = 0; n < std::min<int>(255, std::ssize(lines)); ++n)
        widest = std::max(widest, width_of(lines[n].characters));
    return widest;
}

}  // namespace msx2kit::careless
