#include "asmgen/read/png.hpp"

#include <png.h>

#include <cstring>

#include "asmgen/read/images/bytes.hpp"

namespace msx2kit::asmgen {
namespace {

/// libpng reports errors by longjmp, so the calls that can fail are in functions that own nothing.
class Decoder {
public:
    explicit Decoder(std::string_view bytes) : rest_(bytes) {
        png_set_read_fn(png_, this, [](png_structp png, png_bytep to, std::size_t count) {
            std::string_view& rest = static_cast<Decoder*>(png_get_io_ptr(png))->rest_;
            if (count > rest.size()) png_error(png, "the file is cut off");
            std::memcpy(to, rest.data(), count);
            rest.remove_prefix(count);
        });
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // all but the pixels' own
    }
    ~Decoder() { png_destroy_read_struct(&png_, &info_, nullptr); }
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;

    bool read_header() {
        if (setjmp(png_jmpbuf(png_))) return false;
        png_read_info(png_, info_);
        return true;
    }

    /// A byte a pixel if indexed, else four.
    bool read_rows(png_bytepp rows) {
        if (setjmp(png_jmpbuf(png_))) return false;
        if (indexed()) {
            png_set_packing(png_);
        } else {
            png_set_expand(png_);
            png_set_scale_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
        }
        png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        png_read_image(png_, rows);
        return true;
    }

    std::vector<Pixel> palette() const {
        png_colorp colours = nullptr;
        png_bytep alphas = nullptr;
        int count = 0, alpha_count = 0;
        png_get_PLTE(png_, info_, &colours, &count);
        png_get_tRNS(png_, info_, &alphas, &alpha_count, nullptr);
        std::vector<Pixel> entries(256, opaque(0));
        for (int n = 0; n < count; ++n) {
            const std::uint8_t alpha = n < alpha_count ? alphas[n] : 255;
            entries[n] =
                alpha == 0 ? Pixel{} : Pixel{colours[n].red, colours[n].green, colours[n].blue, alpha, std::uint8_t(n)};
        }
        return entries;
    }

    bool indexed() const { return png_get_color_type(png_, info_) == PNG_COLOR_TYPE_PALETTE; }
    int width() const { return static_cast<int>(png_get_image_width(png_, info_)); }
    int height() const { return static_cast<int>(png_get_image_height(png_, info_)); }
    const std::string& fault() const { return fault_; }

private:
    static void on_error(png_structp png, png_const_charp message) {
        static_cast<Decoder*>(png_get_error_ptr(png))->fault_ = message;
        png_longjmp(png, 1);
    }

    std::string_view rest_;
    std::string fault_;
    png_structp png_ =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, [](png_structp, png_const_charp) {});
    png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

Image parse_png(std::string_view bytes, const std::filesystem::path& file) {
    Decoder decoder(bytes);
    const auto damaged = [&] {
        return Error({file}, "cannot read the PNG: " + decoder.fault(), "save or copy it again");
    };
    if (!decoder.read_header()) throw damaged();
    const int width = decoder.width(), height = decoder.height();
    image_files::check_image_size(width, height, file);
    const std::size_t row_size = static_cast<std::size_t>(width) * (decoder.indexed() ? 1 : 4);
    std::vector<std::uint8_t> samples(row_size * height);
    std::vector<png_bytep> rows(height);
    for (int y = 0; y < height; ++y) rows[y] = &samples[row_size * y];
    if (!decoder.read_rows(rows.data())) throw damaged();

    Image image = filled_image(width, height);
    if (decoder.indexed()) {
        const std::vector<Pixel> entries = decoder.palette();
        image.palette = image_files::first_entries(entries);
        for (std::size_t n = 0; n < samples.size(); ++n) image.pixels[n] = entries[samples[n]];
    } else {
        for (std::size_t n = 0; n < image.pixels.size(); ++n) {
            const std::uint8_t* rgba = &samples[4 * n];
            if (rgba[3] != 0) image.pixels[n] = {rgba[0], rgba[1], rgba[2], rgba[3]};
        }
    }
    return image;
}

std::vector<std::uint8_t> encode_png(const Image& image) {
    std::vector<std::uint8_t> samples(4 * image.pixels.size());
    for (std::uint8_t* next = samples.data(); const Pixel& pixel : image.pixels)
        *next++ = pixel.red, *next++ = pixel.green, *next++ = pixel.blue, *next++ = pixel.alpha;
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGBA,
                  .flags = PNG_IMAGE_FLAG_FAST};
    std::size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::vector<std::uint8_t> bytes(size);
    if (!png_image_write_to_memory(&png, bytes.data(), &size, 0, samples.data(), 0, nullptr))
        throw std::runtime_error(png.message);
    bytes.resize(size);
    return bytes;
}

}  // namespace msx2kit::asmgen
