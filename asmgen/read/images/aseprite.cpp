#include "asmgen/read/images/aseprite.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/read/images/aseprite_document.hpp"

namespace msx2kit::asmgen::image_files {
namespace {

constexpr std::size_t most_ase_layers = 1000, most_ase_nesting = 64, most_ase_entries = 256;

enum ChunkType {
    old_palette_chunk = 0x0004,
    old_6_bit_palette_chunk = 0x0011,
    layer_chunk = 0x2004,
    cel_chunk = 0x2005,
    tags_chunk = 0x2018,
    palette_chunk = 0x2019,
    tileset_chunk = 0x2023
};

std::string read_string(ByteReader& in) {
    return std::string(in.take(in.word()));
}

Point read_size(ByteReader& in) {
    return {in.word(), in.word()};
}

class AseParser {
public:
    AseParser(std::string_view bytes, const std::filesystem::path& file) : in_(bytes, "the Aseprite file", file) {}

    Reel parse(std::size_t most_frames) {
        read_header(in_.part(128));
        const std::size_t wanted = std::min(frame_count_, most_frames);
        check_image_size(document_.size.x, document_.size.y, in_.file(), wanted);
        AsePainter painter(document_, in_);
        while (cels_.size() < frame_count_) {
            read_frame(in_.part(in_.double_word() - 4));
            if (reel_.frames.size() < wanted) reel_.frames.push_back(painter.paint(cels_.back()));
        }
        return std::move(reel_);
    }

private:
    void read_header(ByteReader in) {
        in.take(6);
        frame_count_ = in.word();
        document_.size = read_size(in);
        const int depth = in.word();
        if (frame_count_ == 0 || (depth != 8 && depth != 16 && depth != 32)) in.refuse("its header is damaged");
        document_.bytes_a_pixel = depth / 8;
        flags_ = in.double_word();
        document_.composes_groups = (flags_ & 2) != 0;
        usual_milliseconds_ = in.word();
        in.take(8);
        document_.transparent_entry = in.byte();
    }

    void read_frame(ByteReader in) {
        if (in.word() != 0xF1FA) in.refuse(fmt::format("frame {} is damaged", cels_.size() + 1));
        const std::uint32_t old_count = in.word();
        const int milliseconds = in.word();
        reel_.milliseconds.push_back(milliseconds > 0 ? milliseconds : usual_milliseconds_);
        in.take(2);
        const std::uint32_t new_count = in.double_word();
        cels_.emplace_back();
        for (std::uint32_t count = old_count == 0xFFFF || old_count == 0 ? new_count : old_count; count > 0; --count) {
            ByteReader chunk = in.part(in.double_word() - 4);
            const int type = chunk.word();
            if (type == layer_chunk) read_layer(chunk);
            if (type == cel_chunk) read_cel(chunk);
            if (type == tags_chunk) read_tags(chunk);
            if (type == tileset_chunk) read_tileset(chunk);
            if (type == palette_chunk) read_palette(chunk);
            if ((type == old_palette_chunk || type == old_6_bit_palette_chunk) && !has_new_palette_)
                read_old_palette(chunk, type == old_palette_chunk ? 255 : 63);
        }
    }

    void read_layer(ByteReader& in) {
        constexpr int visible = 1, background = 8, reference = 64;
        const int flags = in.word();
        AseLayer layer{.kind = in.word(), .is_background = (flags & background) != 0};
        const std::size_t depth = in.word();
        in.take(4);
        layer.blend_mode = in.word();
        layer.opacity = in.byte();
        if ((flags_ & 1) == 0 || layer.is_background) layer.opacity = 255;
        if (layer.is_background) layer.blend_mode = 0;
        in.take(3);
        layer.name = read_string(in);
        if (layer.kind == AseLayer::tile_map) layer.tileset = in.double_word();
        if (layer.kind > AseLayer::tile_map || depth > open_groups_.size())
            in.refuse("a layer is of an unknown kind or place");
        if (document_.layers.size() == most_ase_layers || depth > most_ase_nesting)
            throw Error({in.file()},
                        fmt::format("it has more than the limit of {} layers, or of {} groups in each other",
                                    most_ase_layers, most_ase_nesting),
                        "flatten it, or export a PNG");
        open_groups_.resize(depth);
        if (depth > 0) layer.parent = open_groups_.back();
        layer.is_shown =
            (flags & (visible | reference)) == visible && (depth == 0 || document_.layers[layer.parent].is_shown);
        if (layer.kind == AseLayer::group) open_groups_.push_back(static_cast<int>(document_.layers.size()));
        document_.layers.push_back(std::move(layer));
    }

    void read_cel(ByteReader& in) {
        enum { raw, linked, packed, tiles };
        const int layer = in.word();
        const Point position{in.signed_word(), in.signed_word()};
        const int opacity = in.byte(), kind = in.word(), z_index = in.signed_word();
        in.take(5);
        if (layer >= std::ssize(document_.layers) || kind > tiles) in.refuse("a cel is of an unknown kind or layer");
        AseCel cel;
        if (kind == linked) {
            const std::size_t frame = in.word();
            if (frame >= cels_.size() || !cels_[frame].contains(layer)) return;
            cel = cels_[frame].at(layer);
        } else {
            cel.size = read_size(in);
            if (kind == tiles) read_tile_format(in, cel);
            cel.is_packed = kind != raw;
            cel.data =
                cel.is_packed ? in.rest() : in.take(std::size_t(cel.size.x) * cel.size.y * document_.bytes_a_pixel);
        }
        cel.position = position, cel.opacity = opacity, cel.z_index = z_index;
        cels_.back()[layer] = cel;
    }

    static void read_tile_format(ByteReader& in, AseCel& cel) {
        const int bits = in.word();
        if (bits != 8 && bits != 16 && bits != 32) in.refuse("a tile map is damaged");
        cel.bytes_a_tile = bits / 8;
        for (std::uint32_t* mask : {&cel.tile_mask, &cel.x_flip, &cel.y_flip, &cel.diagonal_flip})
            *mask = in.double_word();
        in.take(10);
    }

    void read_tileset(ByteReader& in) {
        constexpr int names_a_file = 1, has_tiles = 2;
        const std::uint32_t number = in.double_word(), flags = in.double_word();
        AseTileset set{.count = in.double_word(), .tile_size = read_size(in)};
        if (set.tile_size.x == 0 || set.tile_size.y == 0 || set.count > max_image_pixels)
            in.refuse("a tileset is damaged");
        in.take(16);
        set.name = read_string(in);
        if (flags & names_a_file) in.take(8);
        if (flags & has_tiles) set.packed = in.take(in.double_word());
        document_.tilesets.try_emplace(number, std::move(set));
    }

    void read_tags(ByteReader& in) {
        const int count = in.word();
        in.take(8);
        for (int n = 0; n < count; ++n) {
            Tag tag{.first = in.word(), .last = std::min(in.word(), static_cast<int>(frame_count_) - 1)};
            const int direction = in.byte();
            tag.backwards = direction == 1 || direction == 3;
            tag.ping_pong = direction == 2 || direction == 3;
            tag.passes = in.word();
            in.take(10);
            tag.name = read_string(in);
            if (tag.first <= tag.last) reel_.tags.push_back(std::move(tag));
        }
    }

    void read_palette(ByteReader& in) {
        has_new_palette_ = true;
        in.take(4);
        const std::size_t first = in.double_word(), last = in.double_word();
        in.take(8);
        for (std::size_t entry = first; entry <= last && entry < most_ase_entries; ++entry) {
            const bool has_name = (in.word() & 1) != 0;
            set_entry(entry, {in.byte(), in.byte(), in.byte(), in.byte()});
            if (has_name) read_string(in);
        }
    }

    void read_old_palette(ByteReader& in, int full) {
        const auto level = [&] {
            const int value = in.byte();
            return static_cast<std::uint8_t>(full == 255 ? value : value << 2 | value >> 4);
        };
        std::size_t entry = 0;
        for (int packets = in.word(); packets > 0; --packets) {
            entry += in.byte();
            for (int count = (in.byte() + 255) % 256; count >= 0; --count)
                set_entry(entry++, {level(), level(), level(), 255});
        }
    }

    void set_entry(std::size_t entry, Pixel colour) {
        if (entry >= most_ase_entries) return;
        if (entry >= document_.palette.size()) document_.palette.resize(entry + 1);
        colour.entry = static_cast<std::uint8_t>(entry);
        document_.palette[entry] = colour;
    }

    ByteReader in_;
    AseDocument document_;
    Reel reel_;
    std::vector<AseCels> cels_;  // of each frame so far
    std::vector<int> open_groups_;
    std::size_t frame_count_ = 0;
    std::uint32_t flags_ = 0;
    int usual_milliseconds_ = 0;
    bool has_new_palette_ = false;
};

}  // namespace

bool is_aseprite(std::string_view bytes) {
    return bytes.size() >= 6 && bytes.substr(4, 2) == "\xE0\xA5";
}

Reel parse_aseprite(std::string_view bytes, const std::filesystem::path& file, std::size_t most_frames) {
    return AseParser(bytes, file).parse(most_frames);
}

}  // namespace msx2kit::asmgen::image_files
