#include "toolchain/cartridge/users_code.hpp"

#include <fmt/core.h>

#include <regex>

#include "asmgen/files.hpp"
#include "asmgen/janitor.hpp"
#include "asmgen/write/listing.hpp"
#include "toolchain/cartridge/memory_map.hpp"
#include "toolchain/cartridge/placement.hpp"
#include "toolchain/cartridge/runtime.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::toolchain {
namespace fs = std::filesystem;
namespace {

/// sdcc passes names on through a shell, so it never sees the user's: it reaches each source's folder by a link.
class UsersSource {
public:
    UsersSource(const Workshop& workshop, fs::path users_file, std::size_t number, bool assets_first)
        : file(std::move(users_file)),
          module(fmt::format("user_{}", number)),
          link_(module + "_folder"),
          named_(named_includes(file)) {
        const fs::path link = workshop.folder() / link_, folder = fs::absolute(file).parent_path();
        // Copying a project can turn the link into a folder of the user's files.
        if (!fs::is_symlink(link) && fs::is_directory(link)) fs::rename(link, asmgen::unused_name(link.string() + "-"));
        if (!fs::is_symlink(link) || fs::read_symlink(link) != folder) {
            fs::remove(link);
            fs::create_directory_symlink(folder, link);
        }
        std::string text = asmgen::read_file(file);
        if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
        if (assets_first && is_c()) text.insert(0, "#include \"include/assets.h\"\n#line 1\n");
        workshop.write(module + (is_c() ? ".c" : ".asm.s"), text + '\n');
        workshop.depend_on(module, digest_ = digest_of_includes());
    }

    /// Returns what was read. What the compiler made is not kept if that was more than foreseen, or changed meanwhile.
    FileSet check_includes(const Workshop& workshop) const {
        FileSet read = named_;
        if (is_c() && fs::exists(workshop.folder() / (module + ".pre"))) {
            for (const fs::path& entered : entered_files(workshop.read(module + ".pre")))
                if (*entered.begin() == link_)
                    read.insert(file.parent_path() / entered.string().substr(link_.size() + 1));
        }
        if (read != named_ || digest_of_includes() != digest_) workshop.forget(module + (is_c() ? ".pre" : ".asm.rel"));
        return read;
    }

    bool is_c() const { return file.extension() == ".c"; }

    std::string in_users_terms(std::string output) const {
        output = replace_all(output, module + (is_c() ? ".c:" : ".asm.s:"), file.string() + ":");
        return replace_all(output, link_ + "/", file.has_parent_path() ? file.parent_path().string() + "/" : "");
    }

    fs::path file;
    std::string module;

private:
    std::string digest_of_includes() const {
        std::string all;
        std::error_code missing;
        for (const fs::path& each : named_)
            all += fs::is_regular_file(each, missing) ? digest_of(asmgen::read_file(each)) : "-";
        return all;
    }

    std::string link_;
    FileSet named_;
    std::string digest_;
};

}  // namespace

std::map<std::string, std::string> headers_for(const Project& project) {
    std::map<std::string, std::string> headers = runtime_headers();
    headers["assets.h"] = asmgen::write_constants(project.tables);
    return headers;
}

void throw_compile_error(const std::string& output) {
    constexpr std::size_t most_lines = 12, longest_line = 400;
    const std::regex first_error(
        R"(^(.+?):(\d+):(?:(\d+):)? *(?:fatal error|error|Error)(?: \d+)?: *(.*)|^(.+?):(\d+): (syntax error.*))");
    Diagnostic diagnostic{.fault = "the game's code does not compile"};
    std::string rest;
    std::size_t count = 0;
    for (const std::string_view whole : lines_of(output)) {
        const std::string line(whole.substr(0, longest_line));
        std::smatch match;
        if (diagnostic.place.file.empty() && std::regex_search(line, match, first_error)) {
            const int shift = match[1].matched ? 0 : 4;
            diagnostic.place = {match.str(1 + shift), std::stoi(match.str(2 + shift)),
                                match[3].matched ? std::stoi(match.str(3)) : 0};
            diagnostic.fault = match.str(shift == 0 ? 4 : 7);
        } else if (++count <= most_lines) {
            rest += "\n  " + line;
        }
    }
    throw Error(diagnostic.place, diagnostic.fault + rest, "mend the code; docs/api.md lists what a game can call");
}

std::vector<Module> add_users_code(const Workshop& workshop, const Project& project, std::string& warnings,
                                   FileSet& includes) {
    includes = named_includes(project);
    const bool assets_first = has_old_assets_header(includes);
    std::vector<UsersSource> sources;
    std::vector<std::string> goals;
    for (const asmgen::NamedFile& named : sources_to_compile(project, workshop.folder())) {
        const UsersSource& source = sources.emplace_back(workshop, named.file, sources.size(), assets_first);
        goals.push_back(source.module + (source.is_c() ? ".sizes.rel" : ".asm.rel"));
    }
    if (sources.empty()) return {};
    for (const auto& [name, text] : headers_for(project)) workshop.write("include/" + name, text);
    auto [status, output] = workshop.make(goals);
    for (const UsersSource& source : sources) {
        output = source.in_users_terms(output);
        includes.merge(source.check_includes(workshop));
    }
    if (status != 0) throw_compile_error(output);
    warnings += output;

    goals.clear();
    for (const UsersSource& source : sources) {
        if (source.is_c()) {
            const CompiledC code{source.module, source.file, workshop.read(source.module + ".asm"),
                                 parse_object(workshop.read(source.module + ".sizes.rel"))};
            workshop.write_assembly(source.module, place_banked(code, library_area));
            goals.push_back(source.module + ".rel");
        } else {
            // sdas puts what comes before any .area in _CODE too, which is always switched in.
            workshop.write(source.module + ".rel", workshop.read(source.module + ".asm.rel"));
        }
    }
    if (const Finished finished = workshop.make(goals); finished.status != 0) throw_compile_error(finished.output);
    std::vector<Module> modules;
    modules.reserve(sources.size());
    for (const UsersSource& source : sources)
        modules.push_back({source.module, source.file, parse_object(workshop.read(source.module + ".rel")), true});
    return modules;
}

}  // namespace msx2kit::toolchain
