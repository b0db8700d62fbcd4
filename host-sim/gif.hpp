// An animated GIF of a run, at the speed of the machine.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "vdp/frame.hpp"

struct st_gif;

namespace msx2kit::sim {

/// Viewers slow down a picture of under 2/100 s, so one that lasts a single frame at 60 Hz may give way to the next.
class GifEncoder {
public:
    GifEncoder();
    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;

    void add(const vdp::Frame& frame, double seconds);
    bool empty() const { return seconds_ == 0; }
    /// The bytes of the file. Call it once, after at least one frame.
    std::string finish();

private:
    int hundredths_pending() const;
    void write_pending();

    std::string bytes_;
    std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
    vdp::Frame pending_{.pixels = {}};
    double seconds_ = 0;
    double pending_since_ = 0;
    std::int64_t hundredths_written_ = 0;
};

}  // namespace msx2kit::sim
