#include "asmgen/read/tiled/classes.hpp"

#include <algorithm>

namespace msx2kit::asmgen::tiled {
namespace {

namespace fs = std::filesystem;

fs::path full_path(const fs::path& path) {
    std::error_code unreadable;
    return fs::weakly_canonical(fs::absolute(path / "."), unreadable);
}

bool is_within(const fs::path& inner, const fs::path& folder) {
    const fs::path way = inner.lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

std::set<fs::path> tiled_projects_in(const fs::path& folder) {
    std::set<fs::path> files;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        if (extension_of(entry.path()) == ".tiled-project" && entry.is_regular_file(unreadable) &&
            !entry.path().filename().string().starts_with("._"))
            files.insert(entry.path());
    }
    return files;
}

/// A member that is left empty says nothing.
void add_class(pugi::xml_node type, pugi::xml_node members, ClassDefaults& classes) {
    for (const pugi::xml_node member : members.children("property")) {
        const std::string value = member.attribute("value").as_string(member.attribute("default").value());
        const bool is_reference = std::string_view(member.attribute("type").value()) == "object";
        if (!value.empty() && !is_reference)
            classes[type.attribute("name").value()][member.attribute("name").value()] = value;
    }
}

/// Before Tiled 1.9 they had a file of their own, in XML or as a JSON list.
void add_object_types(const NamedFile& file, Inputs& inputs, ClassDefaults& classes) {
    inputs.watch(file.file);
    if (!fs::is_regular_file(file.file)) return;
    std::string text = inputs.read(file, max_map_file_size);
    if (const std::size_t first = text.find_first_of("[<"); first != std::string::npos && text[first] == '[')
        text = "{\"propertyTypes\":" + text.substr(first) + "}";
    const Document types(text, file.file, "objecttypes");
    for (const pugi::xml_node type : types.root().children())
        add_class(type, type.child("properties") ? type.child("properties") : type, classes);
}

ClassDefaults classes_of(const Document& project, Inputs& inputs) {
    ClassDefaults classes;
    if (*project.root().attribute("objectTypesFile").value())
        add_object_types(project.file_named(project.root(), "objectTypesFile"), inputs, classes);
    for (const pugi::xml_node type : project.root().children("propertyType"))
        add_class(type, type.child("properties"), classes);
    return classes;
}

}  // namespace

ClassDefaults read_class_defaults(const fs::path& map, const fs::path& project_file, Inputs& inputs) {
    const fs::path home = full_path(map.parent_path().empty() ? "." : map.parent_path());
    const fs::path ours = full_path(project_file.parent_path().empty() ? "." : project_file.parent_path());
    std::vector<fs::path> folders{home};
    while (folders.back().has_relative_path()) folders.push_back(folders.back().parent_path());
    folders.push_back(ours);
    for (const fs::path& folder : folders) {
        const bool is_near = is_within(folder, home) || is_within(folder, ours);
        for (const fs::path& file : tiled_projects_in(folder)) {
            const Document project(inputs.read({file}, max_map_file_size), file, "project");
            const auto listed = project.root().children("folder");
            const bool has_map = std::any_of(listed.begin(), listed.end(), [&](pugi::xml_node entry) {
                return is_within(home, full_path(folder / entry.attribute("value").value()));
            });
            if (is_near || has_map) return classes_of(project, inputs);
        }
    }
    return {};
}

}  // namespace msx2kit::asmgen::tiled
