// The game's side of game_process.hpp.
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <map>

#include "host-sim/native/bank_loans.hpp"
#include "host-sim/native/channel.hpp"
#include "host-sim/native/game_process.hpp"

namespace msx2kit::sim {
namespace {

RuntimeCode served;

void report_crash(int signal, siginfo_t* fault, void* /*context*/) {
    constexpr int to_faulty_instruction = 4;  // past CallStack, this handler and its caller
    const Channel channel(game_descriptor);
    const bool is_stale = signal == SIGSEGV && is_in_bank_loans(fault->si_addr);
    channel.send(Reply{.kind = is_stale ? Reply::Kind::stale_pointer : Reply::Kind::crashed, .signal = signal});
    channel.send_list(CallStack(served, to_faulty_instruction).offsets());
    _exit(1);
}

void report_ignored(const std::string& why) {
    const Channel channel(game_descriptor);
    channel.send(Reply{Reply::Kind::ignored});
    channel.send_list<char>(why);
    channel.send_list(CallStack(served).offsets());
}

void catch_crashes() {
    static_cast<void>(CallStack(served));  // loads the unwinder now, while that is safe

    static std::array<char, 1 << 17> spare_stack;
    const stack_t stack{.ss_sp = spare_stack.data(), .ss_flags = 0, .ss_size = spare_stack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_sigaction = report_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGALRM, SIGUSR1})
        sigaction(signal, &action, nullptr);
}

void serve(const Channel& channel, const RuntimeCode& code) {
    std::map<int, std::unique_ptr<Machine>> machines;
    std::vector<PortEvent> log;
    for (;; log.clear()) {
        const auto request = channel.receive<Request>();
        std::unique_ptr<Machine>& machine = machines[request.machine];
        SaveBytes told = machine ? machine->saves() : blank_saves;
        const auto tell_saves = [&] {
            if (told == machine->saves()) return;
            channel.send(Reply{Reply::Kind::saved});
            channel.send(told = machine->saves());
        };
        const auto ask_for_keys = [&] {
            tell_saves();
            channel.send(Reply{Reply::Kind::keys_wanted});
            return channel.receive<Keys>();
        };
        switch (request.kind) {
            case Request::Kind::set_saves:
                machine->set_saves(channel.receive<SaveBytes>());
                continue;
            case Request::Kind::get_story:
                channel.send_list<std::uint8_t>(machine->story_bytes(channel.receive<int>()));
                continue;
            case Request::Kind::set_story:
                machine->set_story_bytes(channel.receive_list<std::uint8_t>());
                continue;
            case Request::Kind::drop:
                machines.erase(request.machine);
                continue;
            case Request::Kind::clone:
                machine = machines.at(request.original)->clone();
                continue;
            case Request::Kind::start: {
                const auto options = channel.receive<MachineOptions>();
                machine = make_runtime_machine(channel.receive_list<std::uint8_t>(), options, code, &log);
                machine->set_drawing(false);
                break;
            }
            case Request::Kind::report_hang:
                machine->set_tick_hooks({.frame_ends = [] { std::raise(SIGUSR1); }});
                machine->run_frame(0);
                break;
            case Request::Kind::run_frame:
                machine->set_tick_hooks({request.asks_for_keys ? std::function(ask_for_keys) : nullptr,
                                         [&] { channel.send(Reply{Reply::Kind::checkpoint}); }});
                machine->run_frame(request.held);
                std::fflush(stdout);
                break;
        }
        tell_saves();
        channel.send(Reply{Reply::Kind::done, machine->vdp().now(), machine->place()});
        channel.send_list<PortEvent>(log);
    }
}

}  // namespace

void serve_game(const std::filesystem::path& library) {
    const Channel channel(game_descriptor);
    try {
        served = load_library(library);
        served.ignored = report_ignored;
        catch_crashes();
        serve(channel, served);
    } catch (const ChannelClosed&) {  // msx2kit has finished with this game
    } catch (const Error& error) {
        channel.send(Reply{Reply::Kind::failed});
        channel.send_list<char>(error.diagnostic().fault);
        channel.send_list<char>(error.diagnostic().help);
        // The request may still be on its way.
        for (std::array<char, 4096> rest{}; read(game_descriptor, rest.data(), rest.size()) > 0;) {
        }
    }
}

}  // namespace msx2kit::sim
