// What the window's keys save: screenshots, recordings and input scripts.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "host-sim/gif.hpp"
#include "host-sim/workbench/history.hpp"

namespace msx2kit::sim {

/// Each file takes the first free name of the form NAME-001.png. The calls return that name, and throw Error.
class Captures {
public:
    Captures(std::filesystem::path folder, std::string name) : folder_(std::move(folder)), name_(std::move(name)) {}

    /// 320x240, or 640x480 if a part of the picture is 512 pixels wide.
    std::filesystem::path save_screenshot(const vdp::Frame& frame) const;
    std::filesystem::path save_script(const Run& run) const;

    bool recording() const { return recorder_.has_value(); }
    void start_recording(const vdp::Frame& first);
    void add(const vdp::Frame& frame, double seconds);
    std::filesystem::path finish_recording();

private:
    std::filesystem::path free_name(std::string_view extension) const;

    std::filesystem::path folder_;
    std::string name_;
    std::optional<GifEncoder> recorder_;
};

/// Why the run's input script would not play the same, or nothing if it would.
std::optional<std::string> script_caveat(const Run& run);

}  // namespace msx2kit::sim
