// The error of reducing a picture to 16 of the 512 colours, beside ImageMagick's.
#include <fmt/core.h>

#include <cmath>

#include "asmgen/fit/oklab.hpp"
#include "asmgen/read/png.hpp"
#include "benchmarks/benchmarks.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::bench {
using namespace asmgen;
namespace {

struct Errors {
    double oklab = 0, rgb = 0;
};

/// Root mean squares.
Errors errors_of(const Image& image, const std::function<Colour(std::size_t)>& shown) {
    Errors sums;
    for (std::size_t at = 0; at < image.pixels.size(); ++at) {
        const Pixel one = image.pixels[at], other = to_pixel(shown(at));
        sums.oklab +=
            distance_squared(to_oklab(one.red / 255.0F, one.green / 255.0F, one.blue / 255.0F), to_oklab(shown(at)));
        sums.rgb += std::pow(std::hypot(one.red - other.red, one.green - other.green, one.blue - other.blue), 2);
    }
    const auto count = static_cast<double>(image.pixels.size());
    return {std::sqrt(sums.oklab / count), std::sqrt(sums.rgb / count)};
}

}  // namespace

void colours(std::span<char*> pngs) {
    std::vector<std::string> pictures(pngs.begin(), pngs.end());
    if (pictures.empty()) pictures = {"rose:", "logo:", "wizard:", "netscape:"};  // ImageMagick's own
    fmt::print("| Picture | Oklab: msx2kit | ImageMagick | RGB: msx2kit | ImageMagick |\n|---|--:|--:|--:|--:|\n");
    for (const std::string& picture : pictures) {
        const test::ScratchFolder folder;
        const std::string art = (folder / "art.png").string(), theirs = (folder / "theirs.png").string();
        test::run_ok({{"convert", picture, "-background", "black", "-flatten", "-sample", "256x192>", "PNG24:" + art}});
        test::run_ok({{"convert", art, "+dither", "-colors", "16", "PNG24:" + theirs}});
        test::write_text(folder / "msx2kit.toml", "[title]\nimage = 'art.png'\n");
        const Picture title = load_assets(folder.path()).title.value_or(Picture{});
        const Image wanted = parse_png(test::read_text(art), art), reduced = parse_png(test::read_text(theirs), theirs);
        const Errors ours = errors_of(wanted, [&](std::size_t at) { return title.palette[title.bitmap.pixels[at]]; });
        const Errors peer = errors_of(wanted, [&](std::size_t at) { return nearest_colour(reduced.pixels[at]); });
        fmt::print("| {} | {:.4f} | {:.4f} | {:.1f} | {:.1f} |\n", std::filesystem::path(picture).filename().string(),
                   ours.oklab, peer.oklab, ours.rgb, peer.rgb);
    }
}

}  // namespace msx2kit::bench
