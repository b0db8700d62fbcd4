#include "asmgen/read/images/gif.hpp"

#include <algorithm>
#include <utility>

#include "asmgen/read/images/stb.hpp"

namespace msx2kit::asmgen::image_files {
namespace {

/// What a frame changes.
struct GifPatch {
    enum Disposal { cleared = 2, undone = 3 };

    int disposal = 0;
    int centiseconds = 0;
    int transparent_entry = -1;
    Rectangle area;
    bool is_interlaced = false;
    std::string_view palette, data;
};

std::string_view read_gif_palette(ByteReader& in, int flags) {
    return flags & 0x80 ? in.take(6 << (flags & 7)) : "";
}

void skip_blocks(ByteReader& in) {
    while (!in.take(in.byte()).empty()) {
    }
}

std::vector<GifPatch> read_patches(ByteReader& in, std::string_view common_palette) {
    constexpr int extension = 0x21, graphic_control = 0xF9, image = 0x2C, end = 0x3B;
    constexpr std::size_t most_patches = 65'535;
    std::vector<GifPatch> patches;
    GifPatch next;
    for (int kind = 0; !in.rest().empty() && (kind = in.byte()) != end;) {
        if (kind == extension) {
            if (in.byte() == graphic_control) {
                ByteReader control = in.part(in.byte());
                const int flags = control.byte();
                next = {.disposal = flags >> 2 & 7, .centiseconds = control.word()};
                if (flags & 1) next.transparent_entry = control.byte();
            }
            skip_blocks(in);
        } else if (kind == image) {
            next.area = {in.word(), in.word(), in.word(), in.word()};
            const int flags = in.byte();
            next.is_interlaced = (flags & 0x40) != 0;
            next.palette = flags & 0x80 ? read_gif_palette(in, flags) : common_palette;
            next.data = in.rest();
            in.byte();
            skip_blocks(in);
            next.data.remove_suffix(in.rest().size());
            patches.push_back(std::exchange(next, {}));
            if (patches.size() > most_patches) in.refuse("it has more than the limit of 65535 frames");
        } else if (kind != 0) {
            in.refuse("it has a block of an unknown kind");
        }
    }
    if (patches.empty()) in.refuse("it has no picture");
    return patches;
}

std::vector<Pixel> entries_of(const GifPatch& patch) {
    std::vector<Pixel> entries(256, opaque(0));
    for (std::size_t n = 0; n < patch.palette.size() / 3; ++n) {
        const auto byte = [&](int channel) { return static_cast<std::uint8_t>(patch.palette[3 * n + channel]); };
        entries[n] = {byte(0), byte(1), byte(2), 255, static_cast<std::uint8_t>(n)};
    }
    if (patch.transparent_entry >= 0) entries[patch.transparent_entry] = {};
    return entries;
}

/// stb_image gets the patch as a file of its own, in which each colour's red is its index.
Image decode_patch(const GifPatch& patch, const ByteReader& in) {
    const auto [x, y, width, height] = patch.area;
    const std::string size{char(width), char(width >> 8), char(height), char(height >> 8)};
    std::string gif = "GIF89a" + size + std::string{'\xF7', 0, 0};
    for (int entry = 0; entry < 256; ++entry) gif.append(3, static_cast<char>(entry));
    gif += ',' + std::string(4, 0) + size + (patch.is_interlaced ? '\x40' : '\0') + std::string(patch.data) + ';';
    Image image = decode_with_stb(gif, {width, height}, in);
    const std::vector<Pixel> entries = entries_of(patch);
    for (Pixel& pixel : image.pixels) {
        if (pixel.alpha == 0) in.refuse("some of its pixels are missing");
        pixel = entries[pixel.red];
    }
    return image;
}

void clear_area(Image& canvas, const Rectangle& area) {
    for (int y = area.y; y < std::min(area.y + area.height, canvas.height); ++y) {
        for (int x = area.x; x < std::min(area.x + area.width, canvas.width); ++x) canvas.at(x, y) = {};
    }
}

}  // namespace

Reel parse_gif(std::string_view bytes, const std::filesystem::path& file, std::size_t most_frames) {
    ByteReader in(bytes, "the GIF", file);
    in.take(6);
    Point size{in.word(), in.word()};
    const int flags = in.byte();
    in.take(2);
    const std::vector<GifPatch> patches = read_patches(in, read_gif_palette(in, flags));
    const std::size_t wanted = std::min(patches.size(), most_frames);
    for (const GifPatch& patch : patches) {
        check_image_size(patch.area.width, patch.area.height, file, wanted);
        if (patch.palette.empty()) in.refuse("it has no palette");
    }
    const Rectangle& first = patches.front().area;
    size = {std::max(size.x, first.x + first.width), std::max(size.y, first.y + first.height)};
    check_image_size(size.x, size.y, file, wanted);

    Reel reel;
    Image canvas = filled_image(size.x, size.y);
    canvas.palette = first_entries(entries_of(patches.front()));
    for (const GifPatch& patch : patches) {
        // As browsers do, for files that give no time.
        if (patches.size() > 1) reel.milliseconds.push_back(patch.centiseconds < 2 ? 100 : 10 * patch.centiseconds);
        if (reel.frames.size() == wanted) continue;
        Image& frame = reel.frames.emplace_back(canvas);
        draw(frame, decode_patch(patch, in), patch.area.x, patch.area.y);
        if (patch.palette != patches.front().palette) forget_entries(frame);
        if (patch.disposal != GifPatch::undone) canvas = frame;
        if (patch.disposal == GifPatch::cleared) clear_area(canvas, patch.area);
    }
    return reel;
}

}  // namespace msx2kit::asmgen::image_files
