#include "cli/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

namespace msx2kit::cli {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

Progress::Progress(std::string what, std::int64_t total)
    : what_(std::move(what)), total_(total), on_terminal_(isatty(STDERR_FILENO) != 0), next_(Clock::now() + 1s) {}

Progress::~Progress() {
    if (shown_width_ > 0) std::fprintf(stderr, "\r%*s\r", static_cast<int>(shown_width_), "");
}

void Progress::update(std::int64_t done) {
    if (!on_terminal_ || Clock::now() < next_) return;
    next_ = Clock::now() + 100ms;
    const std::string line = fmt::format("{}: {} of {}", what_, done, total_);
    shown_width_ = line.size();
    fmt::print(stderr, "\r{}", line);
}

}  // namespace msx2kit::cli
