#include "asmgen/read/images/image_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/read/images/aseprite.hpp"
#include "asmgen/read/images/bmp.hpp"
#include "asmgen/read/images/gif.hpp"
#include "asmgen/read/images/sc5.hpp"
#include "asmgen/read/inputs.hpp"
#include "asmgen/read/png.hpp"

namespace msx2kit::asmgen {
namespace image_files {
namespace {

using namespace std::string_view_literals;
constexpr std::string_view save_as_png = "save the picture as a PNG";

struct OtherKind {
    std::string_view name;
    std::vector<std::string_view> extensions;
    std::vector<std::string_view> marks;  // ? is any byte
    std::string_view help = save_as_png;
};

const std::vector<OtherKind>& other_kinds() {
    constexpr std::string_view export_png = "export a PNG from its editor";
    static const std::vector<OtherKind> kinds{
        {"a JPEG image", {".jpg", ".jpeg"}, {"\xFF\xD8\xFF"}},
        {"a WebP image", {".webp"}, {"RIFF????WEBP"}},
        {"an AVIF or HEIF image", {".avif", ".heic"}, {"????ftypavi", "????ftyphei", "????ftypmif"}},
        {"a JPEG XL image", {".jxl"}, {"\xFF\x0A", "????JXL "}},
        {"a TIFF image", {".tif", ".tiff"}, {"II*\0"sv, "MM\0*"sv}},
        {"a QOI image", {".qoi"}, {"qoif"}},
        {"a DDS texture", {".dds"}, {"DDS "}},
        {"an IFF image", {".iff", ".lbm"}, {"FORM????ILBM", "FORM????PBM "}},
        {"a Netpbm image", {".ppm", ".pgm", ".pbm", ".pnm"}, {"P1\n", "P2\n", "P3\n", "P4\n", "P5\n", "P6\n"}},
        {"a PCX image", {".pcx"}, {"\x0A\x05\x01"}},
        {"a TGA image", {".tga"}, {}},
        {"an icon", {".ico"}, {}},
        {"an SVG drawing", {".svg"}, {"<svg"}, export_png},
        {"a PDF document", {".pdf"}, {"%PDF"}, export_png},
        {"a Photoshop document", {".psd"}, {"8BPS"}, export_png},
        {"a GIMP document", {".xcf"}, {"gimp xcf"}, export_png},
        {"a Paint.NET document", {".pdn"}, {"PDN3"}, export_png},
        {"a Krita or OpenRaster document", {".kra", ".ora"}, {}, export_png},
        {"a Piskel, Pixelorama, Pyxel Edit or GraphicsGale document",
         {".piskel", ".pxo", ".pyxel", ".gal"},
         {},
         export_png},
        {"Adobe's colour swatches, not an Aseprite file", {}, {"ASEF"}, "name an image"},
        {"an MSX picture for another screen than 5",
         {".sc2", ".sc3", ".sc4", ".sc6", ".sc7", ".sc8", ".sca", ".scc", ".s12", ".ge7", ".ge8", ".sr7", ".sr8",
          ".grp"},
         {},
         "convert it to a PNG"},
        {"a Git LFS pointer", {}, {"version https://git-lfs"}, "fetch the picture with: git lfs pull"},
        {"a web page",
         {},
         {"<!DOCTYPE html", "<!doctype html", "<html"},
         "download the picture itself, not the page that shows it"},
    };
    return kinds;
}

bool has_mark(std::string_view bytes, std::string_view mark) {
    return std::ranges::equal(bytes.substr(0, mark.size()), mark,
                              [](char byte, char wanted) { return wanted == '?' || byte == wanted; });
}

const OtherKind* kind_marked(std::string_view bytes) {
    const std::string_view text = bytes.substr(std::min(bytes.find_first_not_of(" \r\n"), bytes.size()));
    for (const OtherKind& kind : other_kinds()) {
        for (const std::string_view mark : kind.marks)
            if (has_mark(mark.starts_with('<') ? text : bytes, mark)) return &kind;
    }
    return nullptr;
}

const OtherKind* kind_named(const std::filesystem::path& file) {
    for (const OtherKind& kind : other_kinds())
        if (std::ranges::count(kind.extensions, extension_of(file)) > 0) return &kind;
    return nullptr;
}

[[noreturn]] void refuse_kind(std::string_view bytes, const std::filesystem::path& file) {
    if (bytes.empty()) throw Error({file}, "the file is empty", "save or copy it again");
    const OtherKind* kind = kind_marked(bytes);
    if (!kind) kind = kind_named(file);
    if (kind)
        throw Error({file}, fmt::format("this is {}, which msx2kit does not read", kind->name),
                    std::string(kind->help));
    const bool is_text = std::ranges::none_of(bytes.substr(0, 256), [](unsigned char byte) { return byte < '\t'; });
    const std::string_view what = has_mark(bytes, "PK\3\4") ? "a ZIP file, "
                                  : has_mark(bytes, "\xFE") ? "a BSAVE file, "
                                  : is_text                 ? "text, "
                                                            : "";
    throw Error({file}, fmt::format("this is {}not a PNG, Aseprite, BMP, GIF or .sc5 file", what),
                has_mark(bytes, "\xFE") ? "if it is a SCREEN 5 picture, end its name in .sc5"
                                        : "name an image of one of those kinds");
}

}  // namespace
}  // namespace image_files

bool is_screen_5_name(const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    return extension == ".sc5" || extension == ".ge5" || extension == ".sr5";
}

bool is_image_name(const std::filesystem::path& file) {
    constexpr std::array<std::string_view, 5> known{".png", ".aseprite", ".ase", ".bmp", ".gif"};
    return std::ranges::count(known, extension_of(file)) > 0 || is_screen_5_name(file) || image_files::kind_named(file);
}

Reel parse_image(std::string_view bytes, const std::filesystem::path& file, std::size_t most_frames,
                 std::string_view palette_file) {
    using namespace image_files;
    const auto still = [](Image image) {
        Reel reel;
        reel.frames.push_back(std::move(image));
        return reel;
    };
    if (bytes.starts_with("\x89PNG")) return still(parse_png(bytes, file));
    if (is_aseprite(bytes)) return parse_aseprite(bytes, file, most_frames);
    if (bytes.starts_with("GIF8")) return parse_gif(bytes, file, most_frames);
    if (bytes.starts_with("BM")) return still(parse_bmp(bytes, file));
    if (is_screen_5_name(file) && !bytes.empty() && !kind_marked(bytes))
        return still(parse_sc5(bytes, palette_file, file));
    refuse_kind(bytes, file);
}

}  // namespace msx2kit::asmgen
