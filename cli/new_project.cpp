#include "cli/new_project.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "asmgen/files.hpp"
#include "asmgen/read/words.hpp"
#include "toolchain/kit.hpp"

namespace msx2kit::cli {
namespace fs = std::filesystem;

namespace {

/// The other examples are built by their own makefiles.
fs::path folder_of_example(const std::string& name) {
    const fs::path examples = toolchain::kit_folder() / "examples";
    std::vector<std::string> games;
    for (const fs::directory_entry& entry : fs::directory_iterator(examples))
        if (fs::exists(entry.path() / "msx2kit.toml") && !fs::exists(entry.path() / "Makefile"))
            games.push_back(entry.path().filename().string());
    std::ranges::sort(games);
    if (std::ranges::count(games, name) == 0)
        throw Error({}, "there is no example game named " + asmgen::in_quotes(name), asmgen::suggest(name, games));
    return examples / name;
}

/// Without what building and playing it have left there.
void add_project_files(const fs::path& from, const fs::path& to, std::map<fs::path, std::string>& files) {
    for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
        const fs::path name = entry.path().filename();
        if (entry.is_regular_file())
            files[to / name] = asmgen::read_file(entry.path());
        else if (entry.is_directory() && name != "out" && name != "saves")
            add_project_files(entry.path(), to / name, files);
    }
}

}  // namespace

void create_project(const fs::path& folder, const std::string& example) {
    const fs::path tiled_project = "msx2kit.tiled-project";
    std::map<fs::path, std::string> files{
        {folder / ".gitignore", "out/\n*.tiled-session\n"},
        {folder / tiled_project, asmgen::read_file(toolchain::kit_folder() / "templates" / tiled_project)}};
    std::erase_if(files, [](const auto& file) { return fs::exists(fs::symlink_status(file.first)); });
    add_project_files(example.empty() ? toolchain::kit_folder() / "templates/starter" : folder_of_example(example),
                      folder, files);
    for (const auto& [file, contents] : files) {
        if (fs::exists(fs::symlink_status(file)))
            throw Error({file}, "this file is there already, so nothing was written", "name a new or an empty folder");
    }
    for (const auto& [file, contents] : files) asmgen::write_if_changed(file, contents);
}

}  // namespace msx2kit::cli
