#include "asmgen/read/images/bmp.hpp"

#include <algorithm>

#include "asmgen/read/images/stb.hpp"

namespace msx2kit::asmgen::image_files {
namespace {

enum BmpPacking { unpacked_rows, runs_of_8_bits, runs_of_4_bits, bit_fields };

int index_in(std::string_view bytes, std::size_t number, int bits) {
    return static_cast<std::uint8_t>(bytes[number * bits / 8]) >> (8 - bits - number * bits % 8) & ((1 << bits) - 1);
}

/// What the runs skip keeps the colour that it has. Rows go upwards.
void unpack_runs(ByteReader in, int bits, const std::vector<Pixel>& entries, Image& image) {
    enum { end_of_row, end_of_image, skip };
    std::int64_t x = 0, y = image.height - 1;
    const auto put = [&](int entry) {
        if (x < image.width && y >= 0) image.at(static_cast<int>(x), static_cast<int>(y)) = entries[entry];
        ++x;
    };
    while (y >= 0) {
        const int count = in.byte();
        const std::string_view value = in.take(1);
        for (int n = 0; n < count && x < image.width; ++n) put(index_in(value, n % (8 / bits), bits));
        if (count != 0) continue;
        const int code = index_in(value, 0, 8);
        if (code == end_of_image) return;
        if (code == end_of_row) {
            x = 0, --y;
        } else if (code == skip) {
            x += in.byte(), y -= in.byte();
        } else {
            const std::string_view literal = in.take((code * bits + 15) / 16 * 2);
            for (int n = 0; n < code; ++n) put(index_in(literal, n, bits));
        }
    }
}

}  // namespace

Image parse_bmp(std::string_view bytes, const std::filesystem::path& file) {
    const ByteReader whole(bytes, "the BMP", file);
    ByteReader in = whole, pixels = whole;
    in.take(10);
    pixels.take(in.double_word());
    ByteReader header = in.part(in.double_word() - 4);
    const bool is_of_os2 = header.rest().size() == 8;
    const auto length = [&]() -> std::int64_t {
        return is_of_os2 ? header.word() : static_cast<std::int32_t>(header.double_word());
    };
    const std::int64_t width = length(), signed_height = length(), height = std::abs(signed_height);
    header.take(2);
    const int bits = header.word();
    const std::uint32_t packing = is_of_os2 ? 0 : header.double_word();
    check_image_size(width, height, file);
    const bool is_indexed = bits == 1 || bits == 2 || bits == 4 || bits == 8;
    const bool has_runs = (bits == 8 && packing == runs_of_8_bits) || (bits == 4 && packing == runs_of_4_bits);
    if (packing != unpacked_rows && !has_runs && (is_indexed || packing != bit_fields))
        throw Error({file}, "this BMP is packed in a way that msx2kit does not read",
                    "save it without compression, or as a PNG");
    const std::size_t row_size = (width * bits + 31) / 32 * 4;
    const std::string_view rows = has_runs ? "" : pixels.take(row_size * (height - 1) + (width * bits + 7) / 8);
    const Point size{static_cast<int>(width), static_cast<int>(height)};
    if (!is_indexed) return decode_with_stb(bytes, size, in);

    // stb_image knows neither indices nor runs.
    const std::size_t pixels_left = has_runs ? pixels.rest().size() : pixels.rest().size() + rows.size();
    const std::size_t entry_size = is_of_os2 ? 3 : 4;
    std::vector<Pixel> entries(256, opaque(0));
    for (int n = 0; n < 1 << bits && in.rest().size() >= pixels_left + entry_size; ++n) {
        const std::string_view bgr = in.take(entry_size);
        entries[n] = {std::uint8_t(bgr[2]), std::uint8_t(bgr[1]), std::uint8_t(bgr[0]), 255, std::uint8_t(n)};
    }
    Image image = filled_image(size.x, size.y, entries[0]);
    image.palette = first_entries(entries);
    if (has_runs) unpack_runs(pixels, bits, entries, image);
    for (int y = 0; y < size.y && !has_runs; ++y) {
        const std::string_view row = rows.substr(row_size * (signed_height < 0 ? y : size.y - 1 - y));
        for (int x = 0; x < size.x; ++x) image.at(x, y) = entries[index_in(row, x, bits)];
    }
    return image;
}

}  // namespace msx2kit::asmgen::image_files
