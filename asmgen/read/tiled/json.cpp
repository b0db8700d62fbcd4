// Tiled's JSON says what its XML says, mostly under the same names, so one reader serves both.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "asmgen/read/tiled/document.hpp"

namespace msx2kit::asmgen::tiled {
namespace {

using nlohmann::json;

constexpr std::size_t max_values = 4'300'000;

/// Before parsing, which would take a great deal of memory for either.
void check_limits(std::string_view text, const std::filesystem::path& file) {
    constexpr std::size_t container_cost = 8;
    int depth = 0;
    std::size_t values = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '\\') ++at;
        if (letter == '"') in_string = !in_string;
        if (in_string) continue;
        depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
        values += letter == ',' ? 1 : letter == '[' || letter == '{' || letter == '"' ? container_cost : 0;
        if (depth > 2 * max_nesting + 8)
            throw Error({file}, fmt::format("it is nested more deeply than the limit of {} groups", max_nesting),
                        "use fewer groups");
        if (values > max_values)
            throw Error({file}, fmt::format("it holds more than the limit of {} values", max_values),
                        "use fewer or smaller layers");
    }
}

std::string text_of(const json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void set(pugi::xml_node element, const std::string& name, const json& value) {
    element.append_attribute(name.c_str()).set_value(text_of(value).c_str());
}

void translate(const json& object, pugi::xml_node element);

/// The cells of a layer or a chunk: a list of numbers, or Base64.
void translate_cells(const json& cells, pugi::xml_node element) {
    std::string text = text_of(cells);
    if (cells.is_array()) text = text.substr(1, text.size() - 2);
    element.text().set(text.c_str());
}

void translate_data(const json& layer, pugi::xml_node data) {
    set(data, "encoding", layer.value("encoding", json("csv")));
    set(data, "compression", layer.value("compression", json("")));
    if (layer.contains("data")) translate_cells(layer["data"], data);
    for (const json& chunk : layer.value("chunks", json::array())) {
        const pugi::xml_node element = data.append_child("chunk");
        for (const char* key : {"x", "y", "width", "height"}) set(element, key, chunk.at(key));
        translate_cells(chunk.at("data"), element);
    }
}

/// Before Tiled 1.2, tiles and properties were objects with their ids and names as keys.
void translate_list(const json& list, pugi::xml_node parent, const char* name, const char* key_attribute) {
    for (const auto& [key, item] : list.items()) {
        const pugi::xml_node element = parent.append_child(name);
        if (list.is_object()) set(element, key_attribute, key);
        if (item.is_object()) {
            translate(item, element);
        } else {
            set(element, "value", item);
        }
    }
}

void translate(const json& object, pugi::xml_node element) {
    if (object.contains("data") || object.contains("chunks")) translate_data(object, element.append_child("data"));
    for (const auto& [key, value] : object.items()) {
        if (key == "layers") {
            for (const json& layer : value) {
                const std::string type = layer.at("type");
                translate(layer, element.append_child(type == "tilelayer" ? "layer" : type.c_str()));
            }
        } else if (key == "tilesets" || key == "objects" || key == "tiles" || key == "propertyTypes" ||
                   key == "folders") {
            translate_list(value, element, key.substr(0, key.size() - 1).c_str(), "id");
        } else if (key == "properties" || key == "members") {
            translate_list(value, element.append_child("properties"), "property", "name");
        } else if (key == "animation") {
            translate_list(value, element.append_child("animation"), "frame", "id");
        } else if (key == "polygon" || key == "polyline") {
            std::string points;
            for (const json& point : value) points += fmt::format("{},{} ", point.at("x").dump(), point.at("y").dump());
            set(element.append_child(key.c_str()), "points", points);
        } else if (key == "image") {
            const pugi::xml_node image = element.append_child("image");
            set(image, "source", value);
            set(image, "trans", object.value("transparentcolor", json("")));
        } else if (value.is_object()) {
            translate(value, element.append_child(key.c_str()));
        } else if (value.is_primitive() && key != "data") {
            set(element, key, value);
        }
    }
}

}  // namespace

void translate_json(std::string_view text, const std::filesystem::path& file, pugi::xml_node element) {
    check_limits(text, file);
    try {
        translate(json::parse(text), element);
    } catch (const json::exception& error) {
        const std::string_view message = error.what();
        throw Error(
            {file},
            fmt::format("the JSON is cut off, damaged or not Tiled's: {}", message.substr(message.find("] ") + 2, 160)),
            "save it again from Tiled");
    }
}

}  // namespace msx2kit::asmgen::tiled
