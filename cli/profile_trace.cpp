#include "cli/profile_trace.hpp"

#include <fmt/format.h>

#include <array>
#include <iterator>
#include <nlohmann/json.hpp>
#include <vector>

#include "asmgen/diagnostic.hpp"

namespace msx2kit::cli {
namespace {

constexpr std::string_view trace_heading =
    R"({"displayTimeUnit":"ns","traceEvents":[{"ph":"M","pid":1,"name":"process_name","args":{"name":"msx2kit"}})";

/// Writes one row of the viewer. Spans come in the order in which they begin, and may lie within each other.
class Track {
public:
    Track(std::string& json, int number, std::string_view name) : json_(json), number_(number) {
        json_ += fmt::format(
            ",\n"
            R"({{"ph":"M","pid":1,"tid":{},"name":"thread_name","args":{{"name":"{}"}}}})",
            number, name);
    }

    void add(const std::string& name, sim::TStates start, sim::TStates end) {
        end_until(start);
        open_.push_back({nlohmann::json(name).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), end});
        write('B', start);
    }

    void end_until(sim::TStates time) {
        for (; !open_.empty() && open_.back().end <= time; open_.pop_back()) write('E', open_.back().end);
    }

private:
    struct Span {
        std::string quoted_name;
        sim::TStates end = 0;
    };

    void write(char phase, sim::TStates time) {
        const double microseconds = 1e6 * static_cast<double>(time) / sim::t_states_per_second;
        fmt::format_to(std::back_inserter(json_),
                       ",\n"
                       R"({{"ph":"{}","pid":1,"tid":{},"ts":{:.3f},"name":{}}})",
                       phase, number_, microseconds, open_.back().quoted_name);
    }

    std::string& json_;
    int number_;
    std::vector<Span> open_;
};

}  // namespace

std::string trace_as_json(const sim::Trace& trace, int first_frame) {
    if (trace.calls.size() >= sim::max_call_spans) {
        throw Error({}, fmt::format("a trace holds {} calls, and these frames have more", sim::max_call_spans),
                    "choose fewer frames with --from and --frames");
    }
    constexpr std::array activity_names{"main", "interrupt", "idle", "command"};
    std::string json(trace_heading);
    Track calls(json, 1, "Calls"), frames(json, 2, "Frames"), commands(json, 3, "Command engine");
    for (const sim::CallSpan& call : trace.calls)
        calls.add(trace.function_names[call.function], call.start - trace.start, call.end - trace.start);

    sim::TStates start = 0;
    const auto add_spans = [&](Track& track, const std::vector<sim::Timeline::Span>& spans) {
        for (const auto& span : spans)
            track.add(activity_names[static_cast<std::size_t>(span.activity)], start + span.start, start + span.end);
    };
    for (const sim::Timeline& frame : trace.frames) {
        frames.add(fmt::format("frame {}", first_frame++), start, start + frame.length);
        add_spans(frames, frame.z80);
        add_spans(commands, frame.commands);
        start += frame.length;
    }
    for (Track* track : {&calls, &frames, &commands}) track->end_until(start + sim::t_states_per_second);
    return json + "\n]}\n";
}

asmgen::InTheWay replace_trace(std::string_view contents) {
    return contents.starts_with(trace_heading) ? asmgen::InTheWay::replace : asmgen::InTheWay::refuse;
}

}  // namespace msx2kit::cli
