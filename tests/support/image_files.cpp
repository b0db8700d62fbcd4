#include "tests/support/image_files.hpp"

#include <zlib.h>

namespace msx2kit::test {
namespace {

/// Little-endian numbers of one size.
std::string fields(int size, std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values)
        for (int n = 0; n < size; ++n) bytes += static_cast<char>(value >> 8 * n);
    return bytes;
}

std::string unused_bytes(std::size_t count) {
    std::string bytes(count, '\0');
    return bytes;
}

std::string ase_chunk(int type, const std::string& data) {
    return fields(4, {std::ssize(data) + 6}) + fields(2, {type}) + data;
}

std::string ase_text(const std::string& text) {
    return fields(2, {std::ssize(text)}) + text;
}

std::string ase_packed(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             bytes.size());
    return packed.substr(0, size);
}

std::string ase_any_cel(const AseCelChunk& cel, int kind, const std::string& data) {
    return ase_chunk(0x2005, fields(2, {cel.layer, cel.x, cel.y}) + fields(1, {cel.opacity}) +
                                 fields(2, {kind, cel.z_index}) + unused_bytes(5) + data);
}

}  // namespace

std::string AsepriteFile::bytes() const {
    std::string body;
    for (std::size_t n = 0; n < frames.size(); ++n) {
        std::string chunks;
        for (const std::string& chunk : frames[n]) chunks += chunk;
        body += fields(4, {std::ssize(chunks) + 16});
        body += fields(2, {0xF1FA, std::ssize(frames[n]), n < milliseconds.size() ? milliseconds[n] : 100, 0});
        body += fields(4, {std::ssize(frames[n])}) + chunks;
    }
    std::string header = fields(4, {std::ssize(body) + 128}) +
                         fields(2, {0xA5E0, std::ssize(frames), width, height, depth}) + fields(4, {flags}) +
                         fields(2, {100}) + unused_bytes(8) + fields(1, {transparent_entry});
    header.resize(128);
    return header + body;
}

std::string ase_layer(const AseLayerChunk& layer) {
    return ase_chunk(0x2004, fields(2, {layer.flags, layer.kind, layer.depth, 0, 0, layer.blend_mode}) +
                                 fields(4, {layer.opacity}) + ase_text("art") + unused_bytes(layer.kind == 2 ? 4 : 0));
}

std::string ase_cel(const AseCelChunk& cel, int width, int height, const std::string& pixels, bool packed) {
    return ase_any_cel(cel, packed ? 2 : 0, fields(2, {width, height}) + (packed ? ase_packed(pixels) : pixels));
}

std::string ase_link(const AseCelChunk& cel, int frame) {
    return ase_any_cel(cel, 1, fields(2, {frame}));
}

std::string ase_tile_cel(const AseCelChunk& cel, int width, const std::vector<std::uint32_t>& numbers) {
    std::string cells;
    for (const std::uint32_t tile : numbers) cells += fields(4, {tile});
    return ase_any_cel(cel, 3,
                       fields(2, {width, std::ssize(numbers) / width, 32}) +
                           fields(4, {0x1FFFFFFF, 0x80000000, 0x40000000, 0x20000000}) + unused_bytes(10) +
                           ase_packed(cells));
}

std::string ase_tileset(int count, int width, int height, const std::string& pixels) {
    const std::string packed = ase_packed(pixels);
    return ase_chunk(0x2023, fields(4, {0, 6, count}) + fields(2, {width, height, 1}) + unused_bytes(14) +
                                 ase_text("") + fields(4, {std::ssize(packed)}) + packed);
}

std::string ase_tags(const std::vector<AseTagChunk>& tags) {
    std::string data = fields(2, {std::ssize(tags)}) + unused_bytes(8);
    for (const AseTagChunk& tag : tags) {
        data += fields(2, {tag.first, tag.last}) + fields(1, {tag.direction}) + fields(2, {tag.repeats});
        data += unused_bytes(10) + ase_text(tag.name);
    }
    return ase_chunk(0x2018, data);
}

std::string ase_palette(const std::vector<std::uint32_t>& colours) {
    std::string data = fields(4, {std::ssize(colours), 0, std::ssize(colours) - 1}) + unused_bytes(8);
    for (const std::uint32_t colour : colours) data += fields(2, {1}) + ase_pixels({colour}) + ase_text("a name");
    return ase_chunk(0x2019, data);
}

std::string ase_old_palette(const std::vector<std::uint32_t>& colours) {
    std::string data = fields(2, {1}) + fields(1, {0, std::ssize(colours)});
    for (const std::uint32_t colour : colours) data += ase_pixels({colour}).substr(0, 3);
    return ase_chunk(0x0004, data);
}

std::string ase_pixels(const std::vector<std::uint32_t>& colours) {
    std::string bytes;
    for (const std::uint32_t colour : colours) bytes += fields(1, {colour >> 24, colour >> 16, colour >> 8, colour});
    return bytes;
}

std::string gif_file(int width, int height, const std::vector<GifFrame>& frames) {
    std::string gif =
        "GIF89a" + fields(2, {width, height}) + fields(1, {0x81, 0, 0}) + fields(3, {0xFFFFFF, 0xFF, 0xFF00, 0xFF0000});
    for (const GifFrame& frame : frames) {
        gif += fields(1, {0x21, 0xF9, 4, frame.disposal << 2 | 1}) + fields(2, {frame.centiseconds, 0});
        gif += ',' + fields(2, {frame.x, frame.y, frame.width, std::ssize(frame.indices) / frame.width});
        // Codes of 8 bits, with the table cleared before each pixel.
        gif += fields(1, {0, 7});
        for (const int index : frame.indices) gif += fields(1, {2, 0x80, index});
        gif += fields(1, {1, 0x81, 0});
    }
    return gif + ';';
}

std::string bmp_file(int width, int height, int bits, int packing, const std::vector<std::uint32_t>& palette,
                     const std::string& rows) {
    const std::int64_t start = 54 + 4 * std::ssize(palette);
    std::string bmp = "BM" + fields(4, {start + std::ssize(rows), 0, start, 40, width, height}) + fields(2, {1, bits}) +
                      fields(4, {packing, std::ssize(rows), 0, 0, std::ssize(palette), 0});
    for (const std::uint32_t colour : palette) bmp += fields(4, {colour});
    return bmp + rows;
}

std::string sc5_file(const std::string& vram, int start) {
    return '\xFE' + fields(2, {start, start + std::ssize(vram) - 1, 0}) + vram;
}

}  // namespace msx2kit::test
