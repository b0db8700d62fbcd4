#include "asmgen/read/inputs.hpp"

#include <algorithm>

#include "asmgen/files.hpp"
#include "asmgen/read/images/image_file.hpp"
#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen {

std::string Inputs::read(const NamedFile& file, std::size_t limit) {
    watch(file.file);
    return read_file(file.file, limit, file.place);
}

Image Inputs::read_png(const NamedFile& file) {
    if (const auto known = images_.find(file.file); known != images_.end()) return known->second;
    Image image = std::move(read_frames(file, 1).frames.front());
    if (kept_pixels_ + std::ssize(image.pixels) > max_image_pixels / 4) return image;
    kept_pixels_ += std::ssize(image.pixels);
    return images_[file.file] = std::move(image);
}

Reel Inputs::read_frames(const NamedFile& file, std::size_t most) {
    std::string palette;
    for (const char* extension : {".pl5", ".PL5"}) {
        const auto beside = std::filesystem::path(file.file).replace_extension(extension);
        if (is_screen_5_name(file.file) && std::filesystem::is_regular_file(beside))
            palette = read({beside, file.place}, max_file_size);
    }
    return parse_image(read(file, max_file_size), file.file, most, palette);
}

NamedFile file_named_at(const Place& place, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return {place.file.parent_path() / name, place};
}

std::string extension_of(const std::filesystem::path& file) {
    return lower_case(file.extension().string());
}

}  // namespace msx2kit::asmgen
