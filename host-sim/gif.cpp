#include "host-sim/gif.hpp"

#include <cgif.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "host-sim/picture.hpp"

namespace msx2kit::sim {
namespace {

constexpr int shortest_delay = 2;
constexpr int longest_delay = 60'000;
constexpr double shortest_picture = 0.019;  // one frame at 50 Hz, but two at 60 Hz, which keeps scrolling even

int append(void* bytes, const std::uint8_t* data, std::size_t size) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
    return 0;
}

/// A GIF picture holds 256 colours. With more, blue loses its lowest bit.
IndexedPicture indexed(std::vector<vdp::Colour> pixels) {
    if (auto picture = index_colours(pixels)) return std::move(*picture);
    for (vdp::Colour& colour : pixels) colour = (colour & ~1) | (colour >> 2 & 1);
    return indexed(std::move(pixels));
}

IndexedPicture indexed(const vdp::Frame& frame) {
    if (frame.wide_pixels.empty()) return indexed(frame.pixels);
    auto blended = index_colours(blend_pairs(frame.wide_pixels));
    return blended ? std::move(*blended) : indexed(frame.pixels);
}

}  // namespace

GifEncoder::GifEncoder() : gif_(nullptr, cgif_close) {
    CGIF_Config config{.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                       .width = vdp::Frame::width,
                       .height = vdp::Frame::height,
                       .pWriteFn = append,
                       .pContext = &bytes_};
    gif_.reset(cgif_newgif(&config));
    if (!gif_) throw std::runtime_error("cannot start a GIF");
}

void GifEncoder::add(const vdp::Frame& frame, double seconds) {
    const bool changed = frame != pending_ || frame.wide_pixels != pending_.wide_pixels;
    const bool long_enough = seconds_ - pending_since_ >= shortest_picture;
    if ((changed && long_enough) || hundredths_pending() >= longest_delay) write_pending();
    if (changed) pending_ = frame;
    seconds_ += seconds;
}

std::string GifEncoder::finish() {
    write_pending();
    if (cgif_close(gif_.release()) != CGIF_OK) throw std::runtime_error("cannot finish the GIF");
    return std::move(bytes_);
}

/// Rounded against the whole run, so that the errors do not add up.
int GifEncoder::hundredths_pending() const {
    return static_cast<int>(std::llround(seconds_ * 100) - hundredths_written_);
}

void GifEncoder::write_pending() {
    const int delay = std::max(shortest_delay, hundredths_pending());
    IndexedPicture picture = indexed(pending_);
    CGIF_FrameConfig config{.pLocalPalette = &picture.colours.front().red,
                            .pImageData = picture.pixels.data(),
                            .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
                            .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                            .delay = static_cast<std::uint16_t>(delay),
                            .numLocalPaletteEntries = static_cast<std::uint16_t>(picture.colours.size())};
    if (cgif_addframe(gif_.get(), &config) != CGIF_OK) throw std::runtime_error("cannot add a picture to the GIF");
    hundredths_written_ += delay;
    pending_since_ = seconds_;
}

}  // namespace msx2kit::sim
