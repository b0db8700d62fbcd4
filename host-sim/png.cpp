#include "host-sim/png.hpp"

#include <png.h>

#include <algorithm>
#include <stdexcept>
#include <string>

#include "asmgen/files.hpp"
#include "asmgen/outputs.hpp"
#include "host-sim/picture.hpp"

namespace msx2kit::sim {
namespace {

struct PngImage : png_image {
    PngImage() : png_image{.version = PNG_IMAGE_VERSION} {}
    ~PngImage() { png_image_free(this); }
    PngImage(const PngImage&) = delete;
    PngImage& operator=(const PngImage&) = delete;

    bool is_frame() const { return width == vdp::Frame::width && height == vdp::Frame::height; }
};

/// With `colours`, a pixel is an index. Without, it is an Rgb.
std::vector<std::uint8_t> encode(const void* pixels, std::size_t count, int width, std::span<const Rgb> colours = {}) {
    PngImage image;
    image.width = width;
    image.height = count / width;
    image.flags = PNG_IMAGE_FLAG_FAST;
    image.format = colours.empty() ? PNG_FORMAT_RGB : PNG_FORMAT_RGB_COLORMAP;
    image.colormap_entries = colours.size();
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::vector<std::uint8_t> bytes(size);
    if (!png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels, 0, colours.data()))
        throw std::runtime_error(std::string("cannot make a PNG: ") + image.message);
    bytes.resize(size);
    return bytes;
}

}  // namespace

std::vector<std::uint8_t> encode_png(std::span<const vdp::Colour> pixels, int width) {
    if (const auto indexed = index_colours(pixels))
        return encode(indexed->pixels.data(), pixels.size(), width, indexed->colours);
    std::vector<Rgb> rgb(pixels.size());
    std::ranges::transform(pixels, rgb.begin(), to_rgb);
    return encode(rgb.data(), rgb.size(), width);
}

std::vector<std::uint8_t> encode_png(const vdp::Frame& frame) {
    return frame.wide_pixels.empty() ? encode_png(frame.pixels, vdp::Frame::width)
                                     : encode_png(blend_pairs(frame.wide_pixels));
}

std::vector<std::uint8_t> encode_png(std::span<const Rgb> frame) {
    const auto indexed = index_colours(frame);
    return indexed ? encode(indexed->pixels.data(), frame.size(), vdp::Frame::width, indexed->colours)
                   : encode(frame.data(), frame.size(), vdp::Frame::width);
}

void write_png(const std::filesystem::path& file, const vdp::Frame& frame) {
    const std::vector<std::uint8_t> png = encode_png(frame);
    asmgen::write_output(file, std::string(png.begin(), png.end()));
}

std::vector<Rgb> read_png_exactly(const std::filesystem::path& file) {
    const std::string bytes = asmgen::read_file(file);
    PngImage image;
    const auto refuse = [&](const std::string& why) {
        return Error({file}, "cannot read the frame: " + why, "a frame is a PNG of 320x240 pixels");
    };
    if (!png_image_begin_read_from_memory(&image, bytes.data(), bytes.size())) throw refuse(image.message);
    if (!image.is_frame()) throw refuse("it is " + std::to_string(image.width) + "x" + std::to_string(image.height));

    std::vector<Rgb> rgb(std::size_t{image.width} * image.height);
    image.format = PNG_FORMAT_RGB;
    if (!png_image_finish_read(&image, nullptr, rgb.data(), 0, nullptr)) throw refuse(image.message);
    return rgb;
}

vdp::Frame read_png(const std::filesystem::path& file) {
    vdp::Frame frame;
    std::ranges::transform(read_png_exactly(file), frame.pixels.begin(), to_colour);
    return frame;
}

bool is_frame_png(const std::filesystem::path& file) {
    PngImage image;
    return std::filesystem::is_regular_file(file) && png_image_begin_read_from_file(&image, file.string().c_str()) &&
           image.is_frame();
}

}  // namespace msx2kit::sim
