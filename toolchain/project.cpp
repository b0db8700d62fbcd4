#include "toolchain/project.hpp"

#include <fmt/core.h>

#include "asmgen/files.hpp"
#include "asmgen/outputs.hpp"
#include "asmgen/story/outline.hpp"
#include "asmgen/tabulate/tabulate.hpp"
#include "toolchain/save_use.hpp"

namespace msx2kit::toolchain {
namespace {

std::string write_illustration(const asmgen::Illustration& illustration, const std::filesystem::path& folder) {
    const std::string png(illustration.png.begin(), illustration.png.end());
    return asmgen::write_output(folder / illustration.file_name, png) +
           fmt::format("see {}: {}", (folder / illustration.file_name).string(), illustration.caption);
}

}  // namespace

Project load_project(const std::filesystem::path& project, const std::string& language) {
    Project loaded{.assets = asmgen::load_assets(project, language)};
    try {
        read_save_use(loaded);
        loaded.tables = asmgen::tabulate(loaded.assets);
        if (loaded.tables.story && loaded.tables.story->has_group(STORY_SAVES)) loaded.assets.saves.uses_slots = true;
    } catch (const Error& error) {
        asmgen::LoadError failure(error);
        failure.inputs = loaded.assets.inputs;
        throw asmgen::LoadError(failure);
    }
    return loaded;
}

Project load_or_explain(const std::filesystem::path& project, const std::string& language,
                        const std::filesystem::path& folder) {
    try {
        return load_project(project, language);
    } catch (const asmgen::LoadError& error) {
        if (!error.illustration) throw;
        const auto& [place, fault, help] = error.diagnostic();
        const auto out = folder.empty() ? asmgen::project_file_of(project).parent_path() / "out" : folder;
        asmgen::LoadError explained(Error(place, fault, help + "\n  " + write_illustration(*error.illustration, out)));
        explained.inputs = error.inputs;
        throw asmgen::LoadError(explained);
    }
}

std::vector<asmgen::NamedFile> sources_to_compile(const Project& project, const std::filesystem::path& folder) {
    std::vector<asmgen::NamedFile> sources = project.assets.code.sources;
    if (!project.tables.story || project.tables.story->calls.empty()) return sources;
    sources.push_back({folder / "story" / "story_calls.c"});
    asmgen::write_if_changed(sources.back().file, project.tables.story->calls);
    return sources;
}

std::filesystem::path out_folder(const Project& project) {
    return project.assets.project_file.parent_path() / "out";
}

std::string write_report(const Project& project, const std::filesystem::path& folder) {
    std::string report;
    for (const std::string& note : project.assets.notes) report += note + '\n';
    for (const asmgen::Illustration& illustration : project.assets.illustrations) {
        // Nobody asked for it, so a file of the user's by that name must not stop the build.
        try {
            report += write_illustration(illustration, folder) + '\n';
        } catch (const Error& error) {
            report += fmt::format("{} was not written: {}\n", (folder / illustration.file_name).string(),
                                  error.diagnostic().fault);
        }
    }
    for (const std::string& note : project.tables.notes()) report += note + '\n';
    return report;
}

}  // namespace msx2kit::toolchain
