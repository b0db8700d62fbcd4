#include "asmgen/read/status_bar_keys.hpp"

#include <fmt/core.h>

#include <set>

#include "asmgen/read/words.hpp"
#include "game/tables/bar_tables.h"
#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

void read_bar_number(const TomlValue& table, BarFieldSpec& field) {
    field.count = table.need("digits").integer(1, 5);
    if (const auto zeros = table.find("zeros")) field.zeros = zeros->flag();
}

void read_bar_text(const TomlValue& table, BarFieldSpec& field) {
    const auto letters = table.find("letters"), texts = table.find("texts"), alphabet = table.find("alphabet");
    if (letters.has_value() == texts.has_value())
        throw Error(table.place(),
                    fmt::format("the text {} needs letters or texts, and not both", in_quotes(field.name)),
                    R"(give letters = 10 for bar_print, or texts = ["FOREST", "CAVE"] for bar_set)");
    if (letters) field.count = letters->integer(1, VIEW_WIDTH / 4);
    if (texts) {
        for (const TomlValue& text : texts->list()) field.texts.push_back({field.name, text.text(), text.place()});
        if (field.texts.empty() || field.texts.size() > 255) texts->refuse("1 to 255 texts");
    }
    if (alphabet && !field.art)
        throw Error(alphabet->place(), "alphabet says which letters an image holds, and there is no image",
                    "add an image, or delete this line");
    if (alphabet) field.alphabet = {alphabet->text(), alphabet->place()};
}

void read_bar_gauge(const TomlValue& table, BarFieldSpec& field) {
    if (field.art.has_value() == field.size.has_value())
        throw Error(table.place(),
                    fmt::format("the gauge {} needs a size or an image, and not both", in_quotes(field.name)),
                    "give size = [64, 6] for a plain one, or an image of the full gauge");
    if (const auto most = table.find("most")) field.most = most->integer(1, 0xFFFF);
}

void read_bar_icon(const TomlValue& table, BarFieldSpec& field) {
    table.need("image");
    if (const auto count = table.find("count")) field.count = count->integer(1, VIEW_WIDTH / 4);
}

struct BarFieldKeys {
    std::string table;
    BarFieldSpec::Kind kind;
    std::vector<std::string> keys;
    void (*read)(const TomlValue&, BarFieldSpec&);
};

BarFieldSpec read_bar_field(const TomlValue& table, const BarFieldKeys& of_kind, ArtKeysReader read_art_keys) {
    std::vector<std::string> keys{"name", "position", "image", "bank", "region", "scale", "transparent"};
    keys.insert(keys.end(), of_kind.keys.begin(), of_kind.keys.end());
    table.allow_keys(keys);
    const auto pair = [](const TomlValue& value, std::string_view form) {
        const std::vector<int> numbers = value.integers(2, 0xFFFF, form);
        return Given<Point>{{numbers[0], numbers[1]}, value.place()};
    };
    BarFieldSpec field{.kind = of_kind.kind,
                       .name = table.need("name").text(),
                       .position = pair(table.need("position"), "[x, y]"),
                       .place = table.place()};
    if (table.find("image")) field.art = read_art_keys(table, "image");
    if (const auto colour = table.find("color")) {
        if (field.art) throw Error(colour->place(), "an image brings its own colours", "delete color, or the image");
        field.colour = colour->colour();
    }
    if (const auto size = table.find(of_kind.kind == BarFieldSpec::Kind::gauge ? "size" : "frame")) {
        field.size = pair(*size, "[width, height]");
        if (field.size->value.x == 0 || field.size->value.y == 0) size->refuse("[width, height], each at least 1");
    }
    of_kind.read(table, field);
    return field;
}

}  // namespace

BarSpec read_status_bar(const TomlValue& table, ArtKeysReader read_art_keys) {
    using enum BarFieldSpec::Kind;
    const std::vector<BarFieldKeys> kinds{
        {"number", number, {"digits", "zeros", "color", "frame"}, read_bar_number},
        {"text", text, {"letters", "texts", "alphabet", "color", "frame"}, read_bar_text},
        {"gauge", gauge, {"size", "color", "most"}, read_bar_gauge},
        {"icon", icon, {"frame", "count"}, read_bar_icon}};
    table.allow_keys({"image", "bank", "region", "scale", "transparent", "number", "text", "gauge", "icon"});
    BarSpec bar{.art = read_art_keys(table, "image")};
    std::set<std::string> names;
    for (const BarFieldKeys& kind : kinds) {
        const auto tables = table.find(kind.table);
        for (const TomlValue& field : tables ? tables->list() : std::vector<TomlValue>{}) {
            bar.fields.push_back(read_bar_field(field, kind, read_art_keys));
            if (!names.insert(lower_case(bar.fields.back().name)).second)
                throw Error(field.place(), fmt::format("the name {} is taken", in_quotes(bar.fields.back().name)),
                            "give each field of the status bar a name of its own");
            if (bar.fields.size() > BAR_MOST_FIELDS)
                throw Error(field.place(),
                            fmt::format("the status bar has more than the limit of {} fields", BAR_MOST_FIELDS),
                            "paint those that never change into its image");
        }
    }
    return bar;
}

}  // namespace msx2kit::asmgen
