#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "benchmarks/benchmarks.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::bench {

nlohmann::json profile(const std::filesystem::path& project, const std::string& script, int from, int hz) {
    test::write_text(project / "script.txt", script);
    return nlohmann::json::parse(
        test::msx2kit_ok({"profile", project.string(), "--json", "--input", (project / "script.txt").string(), "--from",
                          std::to_string(from), "--hz", std::to_string(hz)}));
}

int worst_call(const nlohmann::json& figures, const std::string& name) {
    for (const nlohmann::json& function : figures["functions"])
        if (function["name"] == name) return function["worst_call"];
    throw std::runtime_error(name + " was never called");
}

double seconds_for(const std::function<void()>& work) {
    std::array<double, 5> times{};
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        work();
        time = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

}  // namespace msx2kit::bench

int main(int count, char** arguments) try {
    using namespace msx2kit::bench;
    const std::vector<std::pair<std::string, std::function<void()>>> all{
        {"workbench", workbench},
        {"fade", fade},
        {"pictures", pictures},
        {"scrolling", scrolling},
        {"status-bar", status_bar},
        {"speed-2", speed_2},
        {"many-tiles", many_tiles},
        {"changed-cells", changed_cells},
        {"loading", loading},
        {"replayers", replayers},
        {"calls", calls},
        {"actors", actors},
        {"battle", battle},
        {"keys", keys},
        {"saves", saves},
        {"text", text},
        {"music", [&] { music(std::span(arguments, count).subspan(std::min(count, 2))); }},
        {"builds", builds},
        {"large", large_project},
        {"simulator", simulator},
        {"colours", [&] { colours(std::span(arguments, count).subspan(std::min(count, 2))); }}};
    for (const auto& [name, run] : all) {
        if (count > 1 && name != arguments[1]) continue;
        fmt::print("\n## {}\n\n", name);
        run();
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
