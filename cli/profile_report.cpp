#include "cli/profile_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "asmgen/diagnostic.hpp"

namespace msx2kit::cli {
namespace {

using sim::FrameCost;
using sim::TStates;

struct Figures {
    TStates mean = 0, worst = 0;
    int worst_frame = 0;
};

template <typename Cost>
Figures figures_of(const sim::Profile& profile, Cost cost, bool least_is_worst = false) {
    TStates sum = 0;
    for (const FrameCost& frame : profile.frames) sum += std::invoke(cost, frame);
    const auto worst = least_is_worst ? std::ranges::min_element(profile.frames, {}, cost)
                                      : std::ranges::max_element(profile.frames, {}, cost);
    return {sum / std::ssize(profile.frames), std::invoke(cost, *worst),
            profile.first_frame + static_cast<int>(worst - profile.frames.begin())};
}

std::vector<std::pair<std::string, Figures>> summary_of(const sim::Profile& profile) {
    return {{"busy", figures_of(profile, &FrameCost::busy)},
            {"interrupt", figures_of(profile, &FrameCost::interrupt)},
            {"idle", figures_of(profile, &FrameCost::idle, true)},
            {"commands", figures_of(profile, &FrameCost::commands)}};
}

std::vector<int> missed_frames(const sim::Profile& profile) {
    std::vector<int> missed;
    for (int n = 0; n < std::ssize(profile.frames); ++n)
        if (profile.frames[n].missed) missed.push_back(profile.first_frame + n);
    return missed;
}

/// Such as "3-17, 40".
std::string as_ranges(const std::vector<int>& numbers) {
    constexpr std::size_t most_ranges = 10;
    std::vector<std::string> ranges;
    for (auto first = numbers.begin(); first != numbers.end() && ranges.size() <= most_ranges;) {
        auto last = first;
        while (last + 1 != numbers.end() && last[1] == *last + 1) ++last;
        ranges.push_back(ranges.size() == most_ranges ? "..."
                         : first == last              ? std::to_string(*first)
                                                      : fmt::format("{}-{}", *first, *last));
        first = last + 1;
    }
    return fmt::format("{}", fmt::join(ranges, ", "));
}

std::string describe(const sim::Finding& finding) {
    return fmt::format("{}: frame {}, address 0x{:04X} in {}{}\n  {}\n  cure: {}", name_of(finding.rule), finding.frame,
                       finding.address, finding.function,
                       finding.count > 1 ? fmt::format(", {} times", finding.count) : "", finding.fault, finding.cure);
}

nlohmann::ordered_json as_json(std::span<const sim::Finding> findings) {
    auto list = nlohmann::ordered_json::array();
    for (const sim::Finding& finding : findings) {
        list.push_back({{"rule", name_of(finding.rule)},
                        {"frame", finding.frame},
                        {"address", finding.address},
                        {"bank", finding.bank},
                        {"function", finding.function},
                        {"fault", finding.fault},
                        {"cure", finding.cure},
                        {"count", finding.count}});
    }
    return list;
}

}  // namespace

std::string profile_as_text(const sim::Profile& profile) {
    constexpr std::size_t most_functions = 24;
    const auto frames = std::ssize(profile.frames);
    const TStates length = figures_of(profile, &FrameCost::length).mean;
    std::string text = fmt::format("Frames {} to {}, of {} T-states each\n\n{:16}{:>8}{:>6}{:>9}{:>6}  in frame\n",
                                   profile.first_frame, profile.first_frame + frames - 1, length, "T-states a frame",
                                   "mean", "", "worst", "");
    for (const auto& [name, figures] : summary_of(profile))
        text += fmt::format("{:16}{:8}{:5}%{:9}{:5}%  {}\n", name, figures.mean, 100 * figures.mean / length,
                            figures.worst, 100 * figures.worst / length, figures.worst_frame);
    const std::vector<int> missed = missed_frames(profile);
    text += fmt::format("\nMissed frames: {}{}\n", missed.size(), missed.empty() ? "" : " (" + as_ranges(missed) + ")");
    if (!profile.ever_waited) text += "The program never waits. If it has a loop that does, name it with --idle.\n";

    text += fmt::format("\n{:28}{:>8}{:>10}{:>12}{:>12}{:>13}\n", "Function", "calls", "own/frame", "total/frame",
                        "worst call", "worst frame");
    for (const sim::FunctionCost& function :
         std::span(profile.functions).first(std::min(most_functions, profile.functions.size()))) {
        text += fmt::format("{:28}{:8}{:10}{:12}{:12}{:13}\n", function.name, function.calls, function.self / frames,
                            function.inclusive / frames, function.worst_call, function.self_in_worst_frame);
    }
    return text;
}

std::string verdict_as_text(const Verdict& verdict) {
    std::string text;
    for (const sim::Finding& remark : verdict.remarks)
        text += "Remark, while the program starts: " + describe(remark) + '\n';
    for (const sim::Finding& waived : verdict.waived)
        text += fmt::format("Waived: {} in {}\n", name_of(waived.rule), waived.function);
    if (!verdict.failures.empty()) return text;
    return text +
           (verdict.waived.empty() ? "The hardware check is clean.\n" : "The hardware check finds nothing else.\n");
}

std::string profile_as_json(const sim::Profile& profile, const Verdict& verdict,
                            const std::optional<sim::Stall>& stall) {
    using Json = nlohmann::ordered_json;
    Json json{{"first_frame", profile.first_frame},
              {"frames", profile.frames.size()},
              {"frame_length", figures_of(profile, &FrameCost::length).mean}};
    for (const auto& [name, figures] : summary_of(profile))
        json[name] = {{"mean", figures.mean}, {"worst", figures.worst}, {"worst_frame", figures.worst_frame}};
    json["missed_frames"] = missed_frames(profile);
    json["stopped"] = stall ? Json{{"frame", stall->frame}, {"calls", stall->calls}} : Json();
    json["functions"] = Json::array();
    for (const sim::FunctionCost& function : profile.functions) {
        json["functions"].push_back({{"name", function.name},
                                     {"address", function.address},
                                     {"bank", function.bank},
                                     {"calls", function.calls},
                                     {"own", function.self},
                                     {"total", function.inclusive},
                                     {"worst_call", function.worst_call},
                                     {"own_in_worst_frame", function.self_in_worst_frame}});
    }
    json["findings"] = as_json(verdict.failures);
    json["remarks"] = as_json(verdict.remarks);
    json["waived"] = as_json(verdict.waived);
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string describe_calls(std::span<const std::string> calls) {
    constexpr std::size_t most_callers = 8;
    const auto callers = calls.subspan(1, std::min(most_callers, calls.size() - 1));
    return fmt::format("{}{}{}", calls.front(), callers.empty() ? "" : ", called from ", fmt::join(callers, ", from "));
}

void refuse_stall(const sim::Stall& stall, const std::string& moment, const std::filesystem::path& rom) {
    throw Error({rom},
                fmt::format("the game stops ticking {}, in {}: {} frames pass with no tick{}", moment,
                            describe_calls(stall.calls), stall.frames_waited,
                            stall.interrupts_off ? ", and interrupts are off" : ""),
                "call game_wait in loops that wait, or that work for as long as this; if the game's own code has no "
                "such loop, this is a fault in msx2kit");
}

void refuse_findings(std::span<const sim::Finding> findings, const std::filesystem::path& rom) {
    if (findings.empty()) return;
    std::string text =
        fmt::format("the hardware check has {} finding{}", findings.size(), findings.size() == 1 ? "" : "s");
    constexpr std::size_t most_findings = 40;
    for (const sim::Finding& finding : findings.first(std::min(most_findings, findings.size())))
        text += '\n' + describe(finding);
    if (findings.size() > most_findings) text += "\nand more, which profile --json lists";
    throw Error({rom}, text, "mend them, or let them pass with --waive RULE:FUNCTION or --write-baseline FILE");
}

void refuse_stack_overflow(std::span<const sim::Finding> findings, const std::filesystem::path& rom) {
    const auto overflow = std::ranges::find(findings, sim::Rule::stack_overflow, &sim::Finding::rule);
    if (overflow != findings.end()) refuse_findings({overflow, 1}, rom);
}

void refuse_over_budget(const sim::Profile& profile, TStates budget, const std::filesystem::path& rom) {
    const Figures busy = figures_of(profile, &FrameCost::busy);
    if (busy.worst <= budget) return;
    throw Error({rom},
                fmt::format("frame {} takes {} T-states, and the budget is {}", busy.worst_frame, busy.worst, budget),
                "the table's last column says what ran in that frame; --from leaves out the loading");
}

}  // namespace msx2kit::cli
