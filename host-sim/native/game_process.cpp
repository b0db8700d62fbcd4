#include "host-sim/native/game_process.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <utility>

#include "asmgen/janitor.hpp"
#include "host-sim/native/channel.hpp"

namespace msx2kit::sim {
namespace {

constexpr int patience_ms = 5000;
constexpr const char* debug_help = "find it with --sanitize, or with: gdb --args msx2kit preview --in-process";

/// As exec takes a list.
std::vector<char*> null_ended(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](std::string& string) { return string.data(); });
    return pointers;
}

class GameProcess {
public:
    explicit GameProcess(GameLibrary library) : library_(std::move(library)) {
        std::vector<std::string> environment;
        if (!library_.sanitizer_runtime.empty()) {
            environment = {"LD_PRELOAD=" + library_.sanitizer_runtime,
                           "ASAN_OPTIONS=detect_leaks=0:handle_abort=0:abort_on_error=1:verbosity=0",
                           "UBSAN_OPTIONS=abort_on_error=1"};
        }
        for (char** entry = environ; *entry; ++entry) environment.emplace_back(*entry);
        std::vector<std::string> arguments{"msx2kit", serve_command, library_.file.string()};
        int ends[2];
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
            throw std::system_error(errno, std::generic_category());
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[1], game_descriptor);
        const int error = asmgen::spawn_dependant(id_, "/proc/self/exe", actions, null_ended(arguments).data(),
                                                  null_ended(environment).data());
        posix_spawn_file_actions_destroy(&actions);
        close(ends[1]);
        descriptor_ = ends[0];
        if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start the game's process");
    }
    ~GameProcess() {
        close(descriptor_);
        if (failed_) kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
    GameProcess(const GameProcess&) = delete;
    GameProcess& operator=(const GameProcess&) = delete;

    Channel channel() const { return Channel(descriptor_); }
    bool has_failed() const { return failed_; }
    int new_number() { return ++machines_; }

    Reply next_reply() {
        if (!channel().has_input_within(patience_ms)) kill(id_, SIGALRM);
        if (!channel().has_input_within(patience_ms)) throw ChannelClosed();
        const auto reply = channel().receive<Reply>();
        if (reply.kind == Reply::Kind::failed) {
            const auto fault = channel().receive_list<char>(), help = channel().receive_list<char>();
            throw Error({}, {fault.begin(), fault.end()}, {help.begin(), help.end()});
        }
        if (reply.kind == Reply::Kind::ignored) {
            const auto why = channel().receive_list<char>();
            library_.ignored({why.begin(), why.end()}, channel().receive_list<std::uintptr_t>());
        }
        if (reply.kind != Reply::Kind::crashed && reply.kind != Reply::Kind::stale_pointer) return reply;
        const auto [place, function] = library_.locate(channel().receive_list<std::uintptr_t>());
        if (reply.kind == Reply::Kind::stale_pointer)
            throw Error(
                place,
                "a pointer from data_at is used after another call has switched its bank out, or past the bank's end",
                "call data_at again, or take the bytes with data_copy");
        const std::string where = function.empty() ? "" : ", in " + function;
        if (reply.signal == SIGALRM || reply.signal == SIGUSR1) {
            throw Error(
                place,
                fmt::format("the game stops ticking{}{}", where,
                            reply.signal == SIGALRM ? ": its C has run for 5 seconds without ending its tick" : ""),
                "call game_wait in loops that wait");
        }
        throw Error(place, fmt::format("the game's C crashed{}: {}", where, strsignal(reply.signal)),
                    library_.sanitizer_runtime.empty() ? debug_help : "see the sanitizer's report on standard error");
    }

    template <typename Action>
    void talk(const Action& action) {
        const bool had_failed = std::exchange(failed_, true);
        try {
            if (had_failed) throw ChannelClosed();
            action();
        } catch (const ChannelClosed&) {
            throw Error({}, "the game's C ended its process", debug_help);
        }
        failed_ = false;
    }

private:
    GameLibrary library_;
    pid_t id_ = 0;
    int descriptor_ = -1;
    int machines_ = 0;
    bool failed_ = false;
};

class RemoteMachine final : public Machine {
public:
    RemoteMachine(std::shared_ptr<GameProcess> process, const asmgen::Bytes& tables, const MachineOptions& options)
        : process_(std::move(process)),
          number_(process_->new_number()),
          chip_(options.vdp),
          sound_(options.fm),
          saves_(options.saves.value_or(blank_saves)) {
        process_->talk([&] {
            process_->channel().send(Request{.kind = Request::Kind::start, .machine = number_});
            process_->channel().send(options);
            process_->channel().send_list<std::uint8_t>(tables);
            follow();
        });
    }
    RemoteMachine(const RemoteMachine& other)
        : process_(other.process_),
          number_(process_->new_number()),
          chip_(other.chip_),
          sound_(other.sound_),
          saves_(other.saves_),
          place_(other.place_),
          hooks_(other.hooks_) {
        process_->talk([&] { process_->channel().send(Request{Request::Kind::clone, number_, other.number_}); });
    }
    ~RemoteMachine() override {
        try {
            if (!process_->has_failed()) process_->channel().send(Request{Request::Kind::drop, number_});
        } catch (const ChannelClosed&) {  // then there is nothing left to drop
        }
    }

    void run_frame(Keys held) override {
        sound_.begin_frame(chip_);
        process_->talk([&] {
            process_->channel().send(
                Request{Request::Kind::run_frame, number_, 0, held, static_cast<bool>(hooks_.keys)});
            follow();
        });
    }
    void report_hang() override {
        process_->talk([&] {
            process_->channel().send(Request{Request::Kind::report_hang, number_});
            follow();
        });
    }
    const vdp::V9938& vdp() const override { return chip_; }
    const FrameSound& sound() const override { return sound_.frame(); }
    void set_drawing(bool on) override { chip_.set_drawing(on); }
    void set_tick_hooks(TickHooks hooks) override { hooks_ = std::move(hooks); }
    const SaveBytes& saves() const override { return saves_; }
    void set_saves(const SaveBytes& bytes) override {
        saves_ = bytes;
        process_->talk([&] {
            process_->channel().send(Request{Request::Kind::set_saves, number_});
            process_->channel().send(bytes);
        });
    }
    std::vector<std::uint8_t> story_bytes(int count) const override {
        std::vector<std::uint8_t> bytes;
        process_->talk([&] {
            process_->channel().send(Request{Request::Kind::get_story, number_});
            process_->channel().send(count);
            bytes = process_->channel().receive_list<std::uint8_t>();
        });
        return bytes;
    }
    void set_story_bytes(const std::vector<std::uint8_t>& bytes) override {
        process_->talk([&] {
            process_->channel().send(Request{Request::Kind::set_story, number_});
            process_->channel().send_list<std::uint8_t>(bytes);
        });
    }
    std::unique_ptr<Machine> clone() const override { return std::make_unique<RemoteMachine>(*this); }
    std::optional<GamePlace> place() const override { return place_; }

private:
    void follow() {
        Reply reply = process_->next_reply();
        for (; reply.kind != Reply::Kind::done; reply = process_->next_reply()) {
            if (reply.kind == Reply::Kind::keys_wanted) process_->channel().send(hooks_.keys());
            if (reply.kind == Reply::Kind::saved) saves_ = process_->channel().receive<SaveBytes>();
            if (reply.kind == Reply::Kind::checkpoint && hooks_.checkpoint) hooks_.checkpoint();
        }
        for (const PortEvent& event : process_->channel().receive_list<PortEvent>()) {
            if (port::is_for_sound(event.port)) {
                sound_.out(event.port, event.value, event.time);
            } else if (event.write) {
                chip_.write(event.port, event.value, event.time);
            } else {
                chip_.read(event.port, event.time);
            }
        }
        chip_.run_until(reply.now);
        place_ = reply.place;
    }

    std::shared_ptr<GameProcess> process_;
    int number_;
    vdp::V9938 chip_;
    SoundPorts sound_;
    SaveBytes saves_;
    std::optional<GamePlace> place_;
    TickHooks hooks_;
};

}  // namespace

StartNative start_in_game_process(const GameLibrary& library, asmgen::Bytes tables) {
    return [library, tables = std::move(tables)](const MachineOptions& options) {
        return std::make_unique<RemoteMachine>(std::make_shared<GameProcess>(library), tables, options);
    };
}

}  // namespace msx2kit::sim
