// Builds a game again, in the background, whenever one of its files is saved.
#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "host-sim/workbench/file_watch.hpp"
#include "host-sim/workbench/game.hpp"

namespace msx2kit::sim {

class Rebuilder {
public:
    struct Result {
        std::optional<Game> game;
        std::string error;  // why there is none
    };

    explicit Rebuilder(BuildGame build) : build_(std::move(build)) {}
    ~Rebuilder();

    /// Builds for the first time, on this thread, and starts watching. Throws what the build throws.
    Game start();
    /// The latest result that was not taken yet.
    std::optional<Result> take();
    bool building() const { return building_; }

private:
    Game build();
    Result try_build();
    void watch();

    BuildGame build_;
    FileWatch watch_;
    std::mutex mutex_;
    std::optional<Result> result_;
    std::atomic<bool> building_ = false;
    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

}  // namespace msx2kit::sim
