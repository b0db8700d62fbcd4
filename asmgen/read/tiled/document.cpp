#include "asmgen/read/tiled/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen::tiled {
namespace {

constexpr std::ptrdiff_t max_tags_and_attributes = 2'500'000;

}  // namespace

Document::Document(std::string_view text, const std::filesystem::path& file, const char* root_name) : file_(file) {
    const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    if (first != std::string_view::npos && text[first] == '{') {
        translate_json(text, file, xml_.append_child(root_name));
        return;
    }
    if (std::ranges::count_if(text, [](char letter) { return letter == '<' || letter == '=' || letter == '\n'; }) >
        max_tags_and_attributes) {
        throw Error(
            {file},
            fmt::format("the file has more than the limit of {} tags, attributes and lines", max_tags_and_attributes),
            "in Tiled's map properties, set the tile layer format to CSV or Base64");
    }
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
        line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
    if (const auto result = xml_.load_buffer(text.data(), text.size()); !result) {
        const auto line = std::ranges::lower_bound(line_ends_, result.offset) - line_ends_.begin() + 1;
        throw Error({file, static_cast<int>(line)},
                    fmt::format("the XML is cut off or damaged: {}", lower_case(result.description())),
                    "save it again from Tiled");
    }
    if (std::string_view(root().name()) != root_name) {
        throw Error(place(root()),
                    fmt::format("the file holds a {}, not a Tiled {}", in_quotes(root().name()), root_name),
                    fmt::format("name a {} that Tiled saved", root_name));
    }
}

Place Document::place(pugi::xml_node node) const {
    if (line_ends_.empty()) return {file_};
    return {file_,
            static_cast<int>(std::ranges::lower_bound(line_ends_, node.offset_debug()) - line_ends_.begin()) + 1};
}

NamedFile Document::file_named(pugi::xml_node node, const char* attribute) const {
    if (!*node.attribute(attribute).value()) refuse(node, attribute, "the name of a file");
    return file_named_at(place(node), node.attribute(attribute).value());
}

void Document::refuse(pugi::xml_node node, const char* attribute, const std::string& wanted) const {
    throw Error(place(node),
                fmt::format("the {} of a {} is {}, and must be {}", attribute, node.name(),
                            in_quotes(node.attribute(attribute).value()), wanted),
                "mend it in Tiled, and save again");
}

double Document::number(pugi::xml_node node, const char* attribute, double otherwise) const {
    const std::string_view text = node.attribute(attribute).value();
    if (text.empty()) return otherwise;
    double value = 0;
    const auto [end, status] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (status != std::errc() || end != text.data() + text.size() || !(std::abs(value) <= max_coordinate))
        refuse(node, attribute, fmt::format("a number of at most {}", max_coordinate));
    return value;
}

int Document::integer(pugi::xml_node node, const char* attribute, int least, int most,
                      std::optional<int> otherwise) const {
    const double value = number(node, attribute, otherwise.value_or(least - 1));
    if (value < least || value > most) refuse(node, attribute, fmt::format("from {} to {}", least, most));
    return static_cast<int>(value);
}

std::optional<Pixel> Document::colour(pugi::xml_node node, const char* attribute) const {
    const std::string_view text = node.attribute(attribute).value();
    if (text.empty()) return std::nullopt;
    if (!parse_colour(text)) refuse(node, attribute, "a colour as #RRGGBB");
    return parse_colour(text);
}

void add_properties(pugi::xml_node node, std::map<std::string, std::string>& properties) {
    for (const pugi::xml_node property : node.child("properties").children("property"))
        properties[property.attribute("name").value()] = property.attribute("value").as_string(property.child_value());
}

std::string class_of(pugi::xml_node node) {
    return node.attribute(*node.attribute("type").value() ? "type" : "class").value();
}

}  // namespace msx2kit::asmgen::tiled
