#include "cli/cartridge/runtime.hpp"

#include <algorithm>
#include <set>

#include "asmgen/files.hpp"
#include "cli/cartridge/memory_map.hpp"
#include "cli/cartridge/placement.hpp"
#include "cli/kit.hpp"
#include "cli/strings.hpp"

namespace msx2kit::cli {
namespace fs = std::filesystem;
namespace {

using Headers = std::map<std::string, std::string>;

struct Source {
    fs::path file;  // within the kit
    std::string text;
    fs::path cached;  // the folder of its products

    bool is_c() const { return file.extension() == ".c"; }
    bool is_in(std::string_view folder) const { return file.parent_path().filename() == folder; }
    std::string module() const { return file.parent_path().filename().string() + "_" + file.stem().string(); }
    /// The extensions of its products. Asking make for the last makes them all.
    std::vector<std::string> products() const {
        return is_c() ? std::vector<std::string>{".asm", ".sizes.rel"} : std::vector<std::string>{".rel"};
    }
};

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(kit_folder() / folder, missing))
        if (entry.path().extension() == extension) files.push_back(folder / entry.path().filename());
    std::ranges::sort(files);
    return files;
}

/// Appends the headers that `text` includes, directly or not, and under any condition.
void append_includes(std::string_view text, const Headers& headers, std::set<std::string>& seen, std::string& all) {
    for (const std::string_view line : lines_of(text)) {
        const std::size_t open = line.find_first_of("\"<", line.find("include"));
        if (open == std::string_view::npos) continue;
        const std::string name(line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1));
        const auto header = headers.find(name);
        if (header == headers.end() || !seen.insert(name).second) continue;
        all += header->second;
        append_includes(header->second, headers, seen, all);
    }
}

std::vector<Source> read_sources(const Headers& headers, const std::string& tools) {
    std::vector<fs::path> files = files_in("game/z80", ".s");
    std::ranges::stable_sort(files, {}, [](const fs::path& file) { return file.stem() != "crt0"; });
    for (const char* folder : {"game", "game/defaults", "game/banked"})
        std::ranges::copy(files_in(folder, ".c"), std::back_inserter(files));

    std::vector<Source> sources;
    for (const fs::path& file : files) {
        Source source{file, asmgen::read_file(kit_folder() / file)};
        std::string all = tools + source.text;
        std::set<std::string> seen;
        append_includes(source.text, headers, seen, all);
        source.cached = cache_folder() / "runtime" / (source.module() + "-" + digest_of(all));
        sources.push_back(std::move(source));
    }
    return sources;
}

bool is_cached(const Source& source) {
    return std::ranges::all_of(source.products(), [&](const std::string& extension) {
        return fs::exists(source.cached / (source.module() + extension));
    });
}

/// Compiles copies of the texts that were digested, so that an edit in the meantime cannot spoil the cache.
void compile_missing(const std::vector<Source>& sources, const Headers& headers) {
    if (std::ranges::all_of(sources, is_cached)) return;
    const Workshop workshop(cache_folder() / "work");  // a build that waits here finds the other's work done
    for (const char* folder : {"include", "game"}) fs::remove_all(workshop.folder() / folder);
    for (const auto& [name, text] : headers) workshop.write("include/" + name, text);

    std::vector<Source> missing;
    std::ranges::remove_copy_if(sources, std::back_inserter(missing), is_cached);
    // The longest first, so that no core is left idle at the end.
    std::ranges::sort(missing, std::greater{}, [](const Source& source) { return source.text.size(); });
    const auto product = [](const Source& source, const std::string& extension) {
        return fs::path(source.file).replace_extension(extension).string();
    };
    std::vector<std::string> goals;
    for (const Source& source : missing) {
        workshop.write(source.file.string(), source.text);
        goals.push_back(product(source, source.products().back()));
    }
    const Finished finished = workshop.make(goals);
    for (const Source& source : missing) {
        if (!fs::exists(workshop.folder() / product(source, source.products().back()))) continue;
        for (const std::string& extension : source.products())
            asmgen::write_if_changed(source.cached / (source.module() + extension),
                                     workshop.read(product(source, extension)));
    }
    if (finished.status != 0) throw_tool_failure("compile the runtime", finished);
}

bool is_replaced(const Source& source, const std::vector<Module>& users) {
    const std::string symbol = "_" + source.file.stem().string();
    return source.is_in("defaults") && std::ranges::any_of(users, [&](const Module& module) {
               return std::ranges::any_of(module.object.areas,
                                          [&](const Area& area) { return area.symbols.contains(symbol); });
           });
}

void add_source(const Workshop& workshop, const Source& source) {
    const std::string module = source.module();
    const auto cached = [&](const char* extension) { return asmgen::read_file(source.cached / (module + extension)); };
    if (source.is_c()) {
        const CompiledC code{module, source.file, cached(".asm"), parse_object(cached(".sizes.rel"))};
        workshop.write_assembly(module, (source.is_in("banked") ? place_banked : place_unbanked)(code, fixed_area));
    } else {
        workshop.write(module + ".rel", rename_areas(cached(".rel"), [](const Area& area) {
                           return area.name == library_area ? std::string(fixed_area) : area.name;
                       }));
    }
}

}  // namespace

Headers runtime_headers() {
    Headers headers;
    for (const auto& [folder, extension] : {std::pair{"game", ".h"}, {"game/banked", ".h"}, {"game/z80", ".inc"}})
        for (const fs::path& file : files_in(folder, extension))
            headers[file.filename().string()] = asmgen::read_file(kit_folder() / file);
    return headers;
}

std::vector<Module> add_runtime(const Workshop& workshop, const std::vector<Module>& users) {
    const Headers headers = runtime_headers();
    const std::string tools = run({{"sdcc", "--version"}}).output + workshop.read("Makefile.msx");
    std::vector<Source> sources = read_sources(headers, tools);
    compile_missing(sources, headers);
    std::erase_if(sources, [&](const Source& source) { return is_replaced(source, users); });

    std::vector<std::string> objects;
    for (const Source& source : sources) {
        add_source(workshop, source);
        objects.push_back(source.module() + ".rel");
    }
    if (const Finished finished = workshop.make(objects); finished.status != 0)
        throw_tool_failure("assemble the runtime", finished);

    std::vector<Module> modules;
    modules.reserve(sources.size());
    for (const Source& source : sources)
        modules.push_back({source.module(), source.file, parse_object(workshop.read(source.module() + ".rel"))});
    return modules;
}

}  // namespace msx2kit::cli
