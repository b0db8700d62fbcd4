#include "toolchain/includes.hpp"

#include <algorithm>

#include "asmgen/files.hpp"
#include "asmgen/outputs.hpp"
#include "asmgen/read/words.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::toolchain {
namespace fs = std::filesystem;
namespace {

/// The name in #include "a", #include <a>, .include "a" or .incbin "a". sdas takes any letter for the quotes.
std::string_view included_name(std::string_view line) {
    const std::string lower = asmgen::lower_case(std::string(line.substr(0, 300)));
    for (const std::string_view word : {"include", "incbin"}) {
        const std::size_t at = find_identifier(lower, word);
        if (at == std::string::npos || at == 0) continue;
        const std::size_t lead = lower.find_last_not_of(" \t", at - 1);
        const std::size_t open = lower.find_first_not_of(" \t^", at + word.size());
        if (lead == std::string::npos || open == std::string::npos) continue;
        if (lower[lead] != '.' && (lower[lead] != '#' || (line[open] != '"' && line[open] != '<'))) continue;
        const std::size_t close = line.find(line[open] == '<' ? '>' : line[open], open + 1);
        if (close != std::string::npos) return line.substr(open + 1, close - open - 1);
    }
    return {};
}

void add_includes(const fs::path& file, const fs::path& source_folder, FileSet& files, FileSet& scanned) {
    std::error_code missing;
    if (!fs::is_regular_file(file, missing) || !scanned.insert(fs::canonical(file, missing)).second) return;
    const std::string text = asmgen::read_file(file);
    for (const std::string_view line : lines_of(text)) {
        const std::string_view name = included_name(line);
        if (name.empty()) continue;
        for (const fs::path& place : {file.parent_path() / name, source_folder / name})
            if (files.insert(place).second) add_includes(place, source_folder, files, scanned);
    }
}

}  // namespace

FileSet named_includes(const fs::path& source) {
    FileSet files, scanned;
    add_includes(source, source.parent_path(), files, scanned);
    return files;
}

FileSet named_includes(const Project& project) {
    FileSet files;
    for (const asmgen::NamedFile& source : project.assets.code.sources) files.merge(named_includes(source.file));
    return files;
}

FileSet entered_files(std::string_view preprocessed) {
    FileSet files;
    for (const std::string_view line : lines_of(preprocessed)) {
        // From sdcc 4.3 on the mark starts with #line, and 4.5 leaves out its last 1.
        if (!line.starts_with("#line 1 \"") && !(line.starts_with("# ") && line.ends_with("\" 1"))) continue;
        const std::string name(line.substr(line.find('"') + 1, line.rfind('"') - line.find('"') - 1));
        files.insert(replace_all(replace_all(name, "\\\"", "\""), "\\\\", "\\"));
    }
    return files;
}

asmgen::LoadError with_inputs(const Error& error, const Project& project, const FileSet& includes) {
    asmgen::LoadError failure(error);
    failure.inputs = project.assets.inputs;
    failure.inputs.insert(failure.inputs.end(), includes.begin(), includes.end());
    return failure;
}

bool has_old_assets_header(const FileSet& files) {
    return std::ranges::any_of(files, [](const fs::path& file) {
        std::error_code missing;
        return file.filename() == "assets.h" && fs::is_regular_file(file, missing) &&
               asmgen::has_generated_mark(asmgen::read_file(file));
    });
}

}  // namespace msx2kit::toolchain
