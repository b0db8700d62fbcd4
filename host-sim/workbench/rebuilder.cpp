#include "host-sim/workbench/rebuilder.hpp"

#include <utility>

namespace msx2kit::sim {

Rebuilder::~Rebuilder() {
    stopping_ = true;
    if (thread_.joinable()) thread_.join();
}

Game Rebuilder::start() {
    Game game = build();
    thread_ = std::thread([this] { watch(); });
    return game;
}

std::optional<Rebuilder::Result> Rebuilder::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(result_, std::nullopt);
}

Game Rebuilder::build() {
    const auto began = std::filesystem::file_time_type::clock::now();
    try {
        Game game = build_();
        watch_.keep_only(game.files);
        watch_.add(game.files, began);
        return game;
    } catch (const asmgen::LoadError& error) {
        watch_.add(error.inputs, began);
        throw;
    }
}

Rebuilder::Result Rebuilder::try_build() {
    try {
        return {.game = build()};
    } catch (const std::exception& error) {
        return {.error = error.what()};
    }
}

void Rebuilder::watch() {
    constexpr std::chrono::milliseconds poll_period{20};
    for (; !stopping_; std::this_thread::sleep_for(poll_period)) {
        if (!watch_.saved(Clock::now())) continue;
        building_ = true;
        Result result = try_build();
        // A file that changed meanwhile may have been read half written, and is about to be read again.
        if (!watch_.poll(Clock::now())) {
            const std::lock_guard lock(mutex_);
            result_ = std::move(result);
        }
        building_ = false;
    }
}

}  // namespace msx2kit::sim
