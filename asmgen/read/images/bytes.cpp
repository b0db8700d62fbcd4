#include "asmgen/read/images/bytes.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace msx2kit::asmgen::image_files {

std::string_view ByteReader::take(std::size_t count) {
    if (count > rest_.size()) refuse("it is cut off or damaged");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
}

int ByteReader::word() {
    const int low = byte();
    return low | byte() << 8;
}

std::uint32_t ByteReader::double_word() {
    const std::uint32_t low = word();
    return low | static_cast<std::uint32_t>(word()) << 16;
}

void ByteReader::refuse(std::string_view damage) const {
    throw Error({*file_}, fmt::format("cannot read {}: {}", kind_, damage), "save or copy it again");
}

void check_image_size(std::int64_t width, std::int64_t height, const std::filesystem::path& file, std::size_t frames) {
    if (width < 1 || height < 1)
        throw Error({file}, fmt::format("the image is {}x{}, so it has no pixels", width, height), "save it again");
    if (height <= max_image_pixels / width / static_cast<std::int64_t>(frames)) return;
    throw Error({file},
                fmt::format("the image is {}x{}{}, and the limit is {} pixels (4096x4096)", width, height,
                            frames > 1 ? fmt::format(" in each of {} frames", frames) : "", max_image_pixels),
                "crop it to the part in use");
}

Palette first_entries(const std::vector<Pixel>& entries) {
    Palette palette{};
    for (std::size_t n = 0; n < std::min(palette.size(), entries.size()); ++n) palette[n] = nearest_colour(entries[n]);
    return palette;
}

}  // namespace msx2kit::asmgen::image_files
