#include "cli/waivers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "asmgen/files.hpp"
#include "asmgen/read/words.hpp"

namespace msx2kit::cli {
namespace {

constexpr std::string_view baseline_heading = "# Findings of msx2kit's hardware check that pass, as RULE:FUNCTION.";

/// The offset of unnamed code changes with every edit, so a waiver goes by the name before it.
std::string without_offset(const std::string& function) {
    return function.substr(0, function.find("+0x"));
}

Waiver waiver_at(std::string text, const Place& place) {
    std::ranges::replace(text, ':', ' ');
    std::string rule, function, rest;
    std::istringstream(text) >> rule >> function >> rest;
    const auto* const name = std::ranges::find(sim::rule_names, rule);
    if (name == sim::rule_names.end()) {
        throw Error(place, fmt::format("the hardware check has no rule '{}'", rule),
                    fmt::format("write RULE or RULE:FUNCTION; the rules are {}", fmt::join(sim::rule_names, ", ")));
    }
    if (!rest.empty())
        throw Error(place, fmt::format("'{}' follows the function's name", rest), "give each function its own waiver");
    return {static_cast<sim::Rule>(name - sim::rule_names.begin()), function};
}

bool covers(const Waiver& waiver, const sim::Finding& finding) {
    const auto is_named = [&](const std::string& name) {
        return waiver.function == name || waiver.function == '_' + name;
    };
    return waiver.rule == finding.rule &&
           (waiver.function.empty() || is_named(finding.function) || is_named(without_offset(finding.function)));
}

}  // namespace

Waiver parse_waiver(std::string_view text) {
    return waiver_at(std::string(text), {});
}

Waivers read_baseline(const std::filesystem::path& file) {
    const std::string text = asmgen::read_file(file);
    if (text.find('\0') != std::string::npos)
        throw Error({file}, "the baseline is UTF-16 or binary, not UTF-8 text", "save it as UTF-8");
    Waivers waivers;
    int number = 0;
    for (std::string_view line : asmgen::trimmed_lines(text)) {
        ++number;
        line = line.substr(0, line.find('#'));
        if (!line.empty()) waivers.push_back(waiver_at(std::string(line), {file, number}));
    }
    return waivers;
}

std::string baseline_of(std::span<const sim::Finding> findings) {
    std::set<std::string> lines;
    for (const sim::Finding& finding : findings) {
        if (!finding.is_remark)
            lines.insert(fmt::format("{}:{}\n", name_of(finding.rule), without_offset(finding.function)));
    }
    return fmt::format("{}\n{}", baseline_heading, fmt::join(lines, ""));
}

asmgen::InTheWay replace_baseline(std::string_view contents) {
    const bool has_users_comments = contents.rfind('#') != 0;
    return contents.starts_with(baseline_heading) && !has_users_comments ? asmgen::InTheWay::replace
                                                                         : asmgen::InTheWay::refuse;
}

Verdict judge(std::span<const sim::Finding> findings, const Waivers& waivers) {
    Verdict verdict;
    for (const sim::Finding& finding : findings) {
        const bool waived = std::ranges::any_of(waivers, [&](const Waiver& waiver) { return covers(waiver, finding); });
        (finding.is_remark ? verdict.remarks : waived ? verdict.waived : verdict.failures).push_back(finding);
    }
    return verdict;
}

}  // namespace msx2kit::cli
