// Reads the numbers of a binary image file, and never past its end.
#pragma once

#include <string_view>

#include "asmgen/read/image.hpp"

namespace msx2kit::asmgen::image_files {

/// Little-endian. Every call throws Error if the bytes are not there.
class ByteReader {
public:
    /// `kind` is for messages, as in "the GIF". It and `file` must outlive the reader.
    ByteReader(std::string_view bytes, std::string_view kind, const std::filesystem::path& file)
        : rest_(bytes), kind_(kind), file_(&file) {}

    std::string_view rest() const { return rest_; }
    const std::filesystem::path& file() const { return *file_; }
    std::string_view take(std::size_t count);
    /// A reader of the next bytes, which this one skips.
    ByteReader part(std::size_t count) { return {take(count), kind_, *file_}; }

    std::uint8_t byte() { return take(1)[0]; }
    int word();
    int signed_word() { return static_cast<std::int16_t>(word()); }
    std::uint32_t double_word();

    [[noreturn]] void refuse(std::string_view damage) const;

private:
    std::string_view rest_, kind_;
    const std::filesystem::path* file_;
};

/// Throws Error if an image of so many frames is empty, or passes max_image_pixels.
void check_image_size(std::int64_t width, std::int64_t height, const std::filesystem::path& file,
                      std::size_t frames = 1);

/// What Image::palette holds of them.
Palette first_entries(const std::vector<Pixel>& entries);

}  // namespace msx2kit::asmgen::image_files
