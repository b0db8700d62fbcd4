#include "asmgen/read/images/stb.hpp"

#include <stb_image.h>

#include <memory>

namespace msx2kit::asmgen::image_files {

Image decode_with_stb(std::string_view bytes, Point size, const ByteReader& in) {
    Point found;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> samples(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &found.x,
                              &found.y, &channels, 4),
        stbi_image_free);
    if (!samples || found != size) in.refuse("its pixels are damaged");
    Image image = filled_image(size.x, size.y);
    for (const stbi_uc* rgba = samples.get(); Pixel & pixel : image.pixels) {
        if (rgba[3] != 0) pixel = {rgba[0], rgba[1], rgba[2], rgba[3]};
        rgba += 4;
    }
    return image;
}

}  // namespace msx2kit::asmgen::image_files
