#include "asmgen/text/look_tables.hpp"

namespace msx2kit::asmgen {
namespace {

Word palette_word(Colour colour) {
    return {static_cast<std::uint8_t>(colour.red << 4 | colour.blue), colour.green};
}

Far add_window_art(const WindowArt& art, const std::string& label, TableSet& tables) {
    const auto& [width, height, pixels] = art.bitmap;
    TextArt head{.width = static_cast<std::uint8_t>(width + width % 2),
                 .height = static_cast<std::uint8_t>(height),
                 .color_count = static_cast<std::uint8_t>(art.colours.size())};
    for (std::size_t n = 0; n < art.colours.size(); ++n) head.colors[n] = palette_word(art.colours[n]);
    Table table{label,
                "Width, height, a count of colours and 15 of them; then the rows, two pixels a byte. 0 is transparent.",
                {row_of(head, "a TextArt of text_tables.h")}};
    for (int y = 0; y < height; ++y) {
        Bytes& row = table.rows.emplace_back(Row{Bytes(head.width / 2)}).bytes;
        for (int x = 0; x < width; ++x) row[x / 2] |= pixels[y * width + x] << (x % 2 == 0 ? 4 : 0);
    }
    return tables.add_once(text_file, std::move(table));
}

TextSkin skin_entry(const Skin& skin) {
    const auto& [width, height, pixels] = skin.art.bitmap;
    TextSkin entry{.border = static_cast<std::uint8_t>(skin.border),
                   .middle_width = static_cast<std::uint8_t>(width - 2 * skin.border),
                   .middle_height = static_cast<std::uint8_t>(height - 2 * skin.border),
                   .paper = skin.paper,
                   .traits = SKIN_PLAIN_MIDDLE | SKIN_PLAIN_INSIDE,
                   .ink = palette_word(skin.ink)};
    const auto slice_of = [&](int at, int size) { return at < skin.border ? 0 : at < size - skin.border ? 1 : 2; };
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int pixel = pixels[y * width + x];
            if (pixel == 0) entry.holes[slice_of(y, height)] |= 1 << slice_of(x, width);
            if (pixel == skin.paper) continue;
            if (skin.is_within({x, y}, skin.border)) entry.traits &= ~SKIN_PLAIN_MIDDLE;
            if (skin.is_within({x, y}, TEXT_PADDING)) entry.traits &= ~SKIN_PLAIN_INSIDE;
        }
    }
    return entry;
}

}  // namespace

void tabulate_look(const WindowLook& look, TextHeader& header, TableSet& tables) {
    header.speed = static_cast<std::uint8_t>(look.speed);
    header.blip = static_cast<std::uint8_t>(look.blip.value_or(0xFF));
    if (look.skin) {
        const TableSet::Account account(tables, "window skin");
        TextSkin entry = skin_entry(*look.skin);
        entry.art = add_window_art(look.skin->art, "text_skin_art", tables);
        header.skin = tables.add(
            text_file, {"text_skin", "How the skin is sliced.", {row_of(entry, "a TextSkin of text_tables.h")}});
    }
    if (look.portraits.empty()) return;
    const TableSet::Account account(tables, "portraits");
    Table index{"text_portraits", "The place of each portrait: a bank, then a 16-bit offset."};
    for (const auto& [name, art] : look.portraits) {
        tables.define("portrait_" + name, static_cast<int>(index.rows.size()));
        index.rows.push_back(row_of(add_window_art(art, name + "_portrait", tables), name));
    }
    header.portrait_count = static_cast<std::uint8_t>(look.portraits.size());
    header.portraits = tables.add(text_file, std::move(index));
}

}  // namespace msx2kit::asmgen
