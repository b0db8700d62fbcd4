// Each of these prints its figures. docs/benchmarks.md has the methods and the latest results.
#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <span>
#include <string>

namespace msx2kit::bench {

void fade();
void pictures();
void scrolling();
void status_bar();
void speed_2();
void many_tiles();
void changed_cells();
void loading();
void replayers();
void calls();
void text();
void actors();
void battle();
void keys();
void saves();
void music(std::span<char*> files);

void builds();
void large_project();
void simulator();
void workbench();
void colours(std::span<char*> pngs);

/// What `msx2kit profile --json` says of a project played by a script.
nlohmann::json profile(const std::filesystem::path& project, const std::string& script, int from, int hz = 60);
/// Of the profile that is given.
int worst_call(const nlohmann::json& figures, const std::string& name);
/// The median of five runs.
double seconds_for(const std::function<void()>& work);

}  // namespace msx2kit::bench
