// What passes between msx2kit and the process that runs a game's own C. Both ends are the same program.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "host-sim/machine.hpp"

namespace msx2kit::sim {

/// The game's end of the socket.
constexpr int game_descriptor = 3;

struct Request {
    /// `start` is followed by MachineOptions and the tables, `set_saves` by SaveBytes, `set_story` by bytes, and
    /// `get_story` by their count. That one is answered with the bytes alone.
    enum class Kind { start, run_frame, set_saves, get_story, set_story, clone, drop, report_hang } kind;
    int machine = 0;
    int original = 0;  // of a clone
    Keys held = 0;
    bool asks_for_keys = false;
};

struct Reply {
    /// `done` is followed by the port accesses, `failed` by a message, `crashed` and `stale_pointer` by a
    /// CallStack, `ignored` by a message and a CallStack, and `saved` by SaveBytes.
    enum class Kind { done, keys_wanted, checkpoint, saved, ignored, failed, crashed, stale_pointer } kind;
    vdp::Cycles now = 0;
    std::optional<GamePlace> place;
    int signal = 0;
};

/// Thrown when the other end has gone.
struct ChannelClosed : std::exception {};

class Channel {
public:
    explicit Channel(int descriptor) : descriptor_(descriptor) {}

    template <typename Value>
    void send(const Value& value) const {
        send_bytes(&value, sizeof value);
    }
    template <typename Value>
    void send_list(std::span<const Value> values) const {
        send(values.size());
        send_bytes(values.data(), values.size_bytes());
    }
    template <typename Value>
    Value receive() const {
        Value value{};
        receive_bytes(&value, sizeof value);
        return value;
    }
    template <typename Value>
    std::vector<Value> receive_list() const {
        constexpr std::size_t longest = 1 << 24;
        const auto size = receive<std::size_t>();
        if (size > longest) throw ChannelClosed();
        std::vector<Value> values(size);
        receive_bytes(values.data(), size * sizeof(Value));
        return values;
    }
    bool has_input_within(int milliseconds) const;

private:
    void send_bytes(const void* bytes, std::size_t size) const;
    void receive_bytes(void* bytes, std::size_t size) const;

    int descriptor_;
};

}  // namespace msx2kit::sim
