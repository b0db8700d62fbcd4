// A line on the terminal for work that takes over a second.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace msx2kit::cli {

/// Writes to standard error, and only if that is a terminal. The line is wiped at the end.
class Progress {
public:
    Progress(std::string what, std::int64_t total);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void update(std::int64_t done);

private:
    std::string what_;
    std::int64_t total_;
    bool on_terminal_;
    std::size_t shown_width_ = 0;
    std::chrono::steady_clock::time_point next_;
};

}  // namespace msx2kit::cli
