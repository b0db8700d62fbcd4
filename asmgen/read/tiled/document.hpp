// One of Tiled's files, XML or JSON, as the elements and attributes of the XML format.
#pragma once

#include <map>
#include <pugixml.hpp>
#include <string>
#include <vector>

#include "asmgen/read/inputs.hpp"

namespace msx2kit::asmgen::tiled {

constexpr int max_nesting = 64;
/// Coordinates are held to this, so that sums of them stay far from overflow.
constexpr double max_coordinate = 1'000'000;

class Document {
public:
    /// `root` is the element that the file must be: "map", "tileset" or "template". Throws Error.
    Document(std::string_view text, const std::filesystem::path& file, const char* root);

    pugi::xml_node root() const { return xml_.document_element(); }
    /// JSON files give no line.
    Place place(pugi::xml_node node) const;
    NamedFile file_named(pugi::xml_node node, const char* attribute) const;

    /// These throw Error for a value that is no number, or out of range.
    double number(pugi::xml_node node, const char* attribute, double otherwise = 0) const;
    int integer(pugi::xml_node node, const char* attribute, int least, int most,
                std::optional<int> otherwise = {}) const;
    std::optional<Pixel> colour(pugi::xml_node node, const char* attribute) const;

private:
    [[noreturn]] void refuse(pugi::xml_node node, const char* attribute, const std::string& wanted) const;

    std::filesystem::path file_;
    std::vector<std::ptrdiff_t> line_ends_;
    pugi::xml_document xml_;
};

/// Adds the element's custom properties, over any of the same names.
void add_properties(pugi::xml_node node, std::map<std::string, std::string>& properties);
/// Tiled 1.9 wrote "class" where other versions write "type".
std::string class_of(pugi::xml_node node);

/// Fills `element` from a JSON file. Throws Error.
void translate_json(std::string_view text, const std::filesystem::path& file, pugi::xml_node element);

}  // namespace msx2kit::asmgen::tiled
