#include "toolchain/native_library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>
#include <set>

#include "asmgen/files.hpp"
#include "asmgen/janitor.hpp"
#include "toolchain/cartridge/users_code.hpp"
#include "toolchain/kit.hpp"
#include "toolchain/memo.hpp"
#include "toolchain/module_list.hpp"
#include "toolchain/scratch_folder.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::toolchain {
namespace fs = std::filesystem;
namespace {

using Arguments = std::vector<std::string>;

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

struct Flavour {
    bool sanitize;
    bool packed;  // structs and enums are laid out as by sdcc, so that saved bytes are the same in both modes
};

Arguments compiler(Flavour flavour) {
    const fs::path game = kit_folder() / "game";
    Arguments arguments{"cc", "-std=gnu11", "-g", "-fPIC", "-funsigned-char", "-fwrapv", "-fdiagnostics-color=never"};
    arguments = arguments + Arguments{"-iquote", game.string()};
    for (const fs::directory_entry& subject : fs::directory_iterator(game))
        if (subject.is_directory()) arguments = arguments + Arguments{"-iquote", subject.path().string()};
    if (flavour.sanitize)
        arguments = arguments + Arguments{"-fsanitize=address,undefined", "-fno-sanitize-recover=all"};
    if (flavour.packed)
        arguments = arguments + Arguments{"-fpack-struct=1", "-fshort-enums", "-fno-sanitize=alignment"};
    return arguments;
}

/// As an archive, so that the linker takes a default hook only if the game has none of that name.
fs::path cached_runtime(Flavour flavour) {
    std::set<std::string> sources;
    std::set<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(kit_folder() / "game"))
        if (entry.path().extension() == ".c" || entry.path().extension() == ".h") files.insert(entry.path());
    std::string all = fmt::format("{} {}", flavour.sanitize, flavour.packed);
    for (const fs::path& file : files) {
        all += file.string() + asmgen::read_file(file);
        if (file.extension() == ".c") sources.insert(file.string());
    }
    fs::path archive = cache_folder() / "native" / (digest_of(all) + ".a");
    if (is_sealed(archive)) return archive;

    const ScratchFolder scratch;
    Arguments objects;
    for (const std::string& source : sources) objects.push_back(fs::path(source).stem().string() + ".o");
    for (const Arguments& step :
         {compiler(flavour) + Arguments{"-O1", "-c"} + Arguments(sources.begin(), sources.end()),
          Arguments{"ar", "rcs", "runtime.a"} + objects}) {
        if (const Finished finished = run({step, scratch.path()}); finished.status != 0)
            throw Error({}, "cannot compile the runtime for the preview:\n" + finished.output,
                        "check the C compiler, or use --rom");
    }
    asmgen::write_if_changed(archive, asmgen::read_file(scratch / "runtime.a"));
    seal(archive);
    return archive;
}

/// Z80 assembly cannot run here, so what it exports to C does nothing.
std::string stand_ins_for(const fs::path& assembly) {
    const std::regex label(R"(^\s*_(\w+):)");
    const std::string text = asmgen::read_file(assembly);
    std::set<std::string> names;
    for (const std::string_view whole : lines_of(text)) {
        const std::string line(whole.substr(0, 300));
        if (std::smatch match; std::regex_search(line, match, label)) names.insert(match[1]);
    }
    std::string code;
    for (const std::string& name : names)
        code += fmt::format(
            "long stand_in_{0}(void) __asm__(\"{0}\") __attribute__((weak));\nlong stand_in_{0}(void) {{ return 0; "
            "}}\n",
            name);
    return code;
}

/// Another preview may still start the last few. They are told from other files by their seals.
void remove_old_libraries(const fs::path& folder) {
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(24);
    std::vector<fs::path> old;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        if (entry.path().extension() == ".so" && entry.last_write_time() < long_ago && is_sealed(entry.path()))
            old.push_back(entry.path());
    for (const fs::path& file : old) fs::remove(file), fs::remove(seal_of(file));
}

}  // namespace

Library build_library(const Project& project, bool sanitize) {
    require_program("cc", "gcc");
    const fs::path folder = fs::absolute(out_folder(project) / "native");
    const FolderLock lock(folder);
    for (const auto& [name, text] : headers_for(project)) asmgen::write_if_changed(folder / "include" / name, text);
    Arguments sources;
    std::string stand_ins = "typedef int not_empty;\n";
    for (const asmgen::NamedFile& source : sources_to_compile(project, folder)) {
        if (source.file.extension() == ".c") {
            sources.push_back((fs::path(".") / source.file).string());
        } else {
            stand_ins += stand_ins_for(source.file);
        }
    }
    asmgen::write_if_changed(folder / "assembly.c", stand_ins);
    sources.push_back((folder / "assembly.c").string());

    FileSet includes = named_includes(project);
    const Flavour flavour{sanitize, project.assets.saves.uses_slots || project.assets.saves.uses_passwords};
    Arguments compile = compiler(flavour) + Arguments{"-I", (folder / "include").string()};
    if (has_old_assets_header(includes))
        compile = compile + Arguments{"-include", (folder / "include/assets.h").string()};
    const Finished preprocessed = run({compile + Arguments{"-E"} + sources});
    const fs::path runtime = cached_runtime(flavour);
    includes.merge(entered_files(preprocessed.output));
    std::erase_if(includes, [&](const fs::path& file) { return file.parent_path().parent_path() == folder; });
    Library library{folder / (digest_of(preprocessed.output + runtime.string()) + ".so"),
                    {includes.begin(), includes.end()},
                    sanitize};
    if (is_sealed(library.file)) return library;

    const asmgen::TemporaryPath unfinished(folder / asmgen::unused_name(".msx2kit-", ".part"));
    // Only the game's hooks stay global, so that its other names cannot meet the runtime's.
    const std::string object = (folder / "game.o").string();
    Arguments hide{"objcopy", object};
    for (const std::string& hook : read_module_list().defaults()) hide.push_back("--keep-global-symbol=" + hook);
    Finished finished;
    for (const Arguments& step : {compile + sources +
                                      Arguments{"-Werror=implicit-function-declaration", "-fno-diagnostics-show-caret",
                                                "-r", "-nostdlib", "-o", object},
                                  hide,
                                  compile + Arguments{"-shared", "-Wl,-Bsymbolic,-z,now",
                                                      "-Wl,-u,game_main,-u,game_interrupt,-u,inspect_own_place", object,
                                                      runtime.string(), "-o", unfinished.path().string()}})
        if (finished.status == 0) finished = run({step, {}, {{"LC_ALL", "C"}}});
    try {
        if (finished.status != 0) throw_compile_error(finished.output);
    } catch (const Error& error) {
        throw with_inputs(error, project, includes);
    }
    remove_old_libraries(folder);
    fs::rename(unfinished.path(), library.file);
    seal(library.file);
    return library;
}

std::pair<Place, std::string> locate_in_users_code(const Library& library,
                                                   const std::vector<std::uintptr_t>& addresses) {
    Command command{{"addr2line", "-f", "-e", library.file.string()}};
    for (const std::uintptr_t address : addresses) command.arguments.push_back(fmt::format("{:x}", address));
    if (addresses.empty()) return {};
    const std::string output = run(command).output;
    const std::vector<std::string_view> lines = lines_of(output);
    for (std::size_t n = 0; n + 1 < lines.size(); n += 2) {
        const std::string_view function = lines[n], line = lines[n + 1];
        const std::size_t colon = line.rfind(':');
        if (colon == std::string_view::npos || line.starts_with("??") ||
            line.starts_with((kit_folder() / "game").string()))
            continue;
        return {
            {std::filesystem::proximate(line.substr(0, colon)), std::atoi(std::string(line.substr(colon + 1)).c_str())},
            std::string(function)};
    }
    return {};
}

std::string sanitizer_runtime() {
    const std::string output = run({{"cc", "-print-file-name=libasan.so"}}).output;
    return output.substr(0, output.find('\n'));
}

}  // namespace msx2kit::toolchain
