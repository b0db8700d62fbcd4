#include "host-sim/workbench/captures.hpp"

#include <fmt/core.h>

#include "asmgen/files.hpp"
#include "host-sim/input_script.hpp"
#include "host-sim/png.hpp"

namespace msx2kit::sim {
namespace fs = std::filesystem;
namespace {

std::vector<std::uint8_t> screenshot_png(const vdp::Frame& frame) {
    if (frame.wide_pixels.empty()) return encode_png(frame.pixels, vdp::Frame::width);
    constexpr int width = 2 * vdp::Frame::width;
    std::vector<vdp::Colour> doubled;
    for (int y = 0; y < 2 * vdp::Frame::height; ++y) {
        const auto line = frame.wide_pixels.begin() + y / 2 * width;
        doubled.insert(doubled.end(), line, line + width);
    }
    return encode_png(doubled, width);
}

}  // namespace

fs::path Captures::free_name(std::string_view extension) const {
    for (int number = 1;; ++number) {
        fs::path file = folder_ / fmt::format("{}-{:03}.{}", name_, number, extension);
        if (!fs::exists(fs::symlink_status(file))) return file;
    }
}

fs::path Captures::save_screenshot(const vdp::Frame& frame) const {
    fs::path file = free_name("png");
    asmgen::write_if_changed(file, screenshot_png(frame));
    return file;
}

fs::path Captures::save_script(const Run& run) const {
    fs::path file = free_name("txt");
    const std::optional<std::string> caveat = script_caveat(run);
    asmgen::write_if_changed(file, (caveat ? "# " + *caveat + "\n" : "") + format_input_script(run.keys));
    return file;
}

void Captures::start_recording(const vdp::Frame& first) {
    constexpr double first_picture_seconds = 0.02;
    recorder_.emplace().add(first, first_picture_seconds);
}

void Captures::add(const vdp::Frame& frame, double seconds) {
    if (recorder_) recorder_->add(frame, seconds);
}

fs::path Captures::finish_recording() {
    if (!recorder_) return {};
    const std::string bytes = recorder_->finish();
    recorder_.reset();
    fs::path file = free_name("gif");
    asmgen::write_if_changed(file, bytes);
    return file;
}

std::optional<std::string> script_caveat(const Run& run) {
    if (!run.restarts.empty())
        return fmt::format("It may play differently: a reload put the player back in place at frame {}.",
                           run.restarts.begin()->first);
    if (!run.story_edits.empty())
        return fmt::format("It may play differently: a variable of the story was changed at frame {}.",
                           run.story_edits.begin()->first);
    if (run.saves.contains(-1) && *run.saves.at(-1) != blank_saves)
        return "It may play differently: the run began with saved games, which --saves gives to a headless one.";
    return std::nullopt;
}

}  // namespace msx2kit::sim
