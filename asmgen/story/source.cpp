#include "asmgen/story/source.hpp"

namespace msx2kit::asmgen::story {

std::vector<const Statement*> Source::uses_of(const std::string& command) const {
    std::vector<const Statement*> uses;
    if (functions.contains(command) && !functions.at(command).is_static) return uses;
    for_each_statement(script, [&](const Statement& statement) {
        if (statement.kind == Statement::Kind::command && statement.name == command) uses.push_back(&statement);
    });
    return uses;
}

Source read_source(const ProjectFile& project, Inputs& inputs) {
    Source source{.start = project.story.start};
    for (const NamedFile& file : project.story.files)
        parse_yarn(inputs.read(file, max_yarn_file_size), file.file, source.script);
    for (const MapSpec& map : project.maps)
        if (map.node) source.map_nodes[map.name] = *map.node;
    for (const NamedFile& file : project.sources)
        if (file.file.extension() == ".c")
            find_c_functions(inputs.read(file, max_map_file_size), file.file, source.functions);
    return source;
}

}  // namespace msx2kit::asmgen::story
