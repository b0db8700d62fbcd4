#include "cli/native/library.hpp"

#include <dlfcn.h>
#include <fmt/core.h>
#include <link.h>

#include <algorithm>
#include <regex>
#include <set>

#include "asmgen/files.hpp"
#include "cli/cartridge/users_code.hpp"
#include "cli/kit.hpp"
#include "cli/scratch_folder.hpp"
#include "cli/strings.hpp"

namespace msx2kit::cli {
namespace fs = std::filesystem;
namespace {

using Arguments = std::vector<std::string>;

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Arguments compiler(bool sanitize) {
    const fs::path game = kit_folder() / "game";
    const Arguments arguments{"cc",
                              "-std=gnu11",
                              "-g",
                              "-fPIC",
                              "-funsigned-char",
                              "-fwrapv",
                              "-fdiagnostics-color=never",
                              "-iquote",
                              game.string(),
                              "-iquote",
                              (game / "banked").string()};
    return sanitize ? arguments + Arguments{"-fsanitize=address,undefined", "-fno-sanitize-recover=all"} : arguments;
}

/// As an archive, so that the linker takes a default hook only if the game has none of that name.
fs::path cached_runtime(bool sanitize) {
    std::set<std::string> sources;
    std::set<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(kit_folder() / "game"))
        if (entry.path().extension() == ".c" || entry.path().extension() == ".h") files.insert(entry.path());
    std::string all = sanitize ? "sanitized" : "";
    for (const fs::path& file : files) {
        all += file.string() + asmgen::read_file(file);
        if (file.extension() == ".c") sources.insert(file.string());
    }
    fs::path archive = cache_folder() / "native" / (digest_of(all) + ".a");
    if (fs::exists(archive)) return archive;

    const ScratchFolder scratch;
    Arguments objects;
    for (const std::string& source : sources) objects.push_back(fs::path(source).stem().string() + ".o");
    for (const Arguments& step :
         {compiler(sanitize) + Arguments{"-O1", "-c"} + Arguments(sources.begin(), sources.end()),
          Arguments{"ar", "rcs", "runtime.a"} + objects}) {
        if (const Finished finished = run({step, scratch.path()}); finished.status != 0)
            throw Error({}, "cannot compile the runtime for the preview:\n" + finished.output,
                        "check the C compiler, or use --rom");
    }
    asmgen::write_if_changed(archive, asmgen::read_file(scratch / "runtime.a"));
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

/// From the preprocessor's marks, such as: # 1 "hero.h" 1
std::vector<fs::path> files_named_in(std::string_view preprocessed, const fs::path& generated) {
    std::set<fs::path> files;
    for (const std::string_view line : lines_of(preprocessed)) {
        if (!line.starts_with("# ") || !line.ends_with("\" 1")) continue;
        const fs::path file = line.substr(line.find('"') + 1, line.size() - line.find('"') - 4);
        if (file.parent_path() != generated) files.insert(file);
    }
    return {files.begin(), files.end()};
}

struct Search {
    const void* inside;
    std::span<std::byte> found;
};

/// The writable segment of the library that holds an address, after the part that is locked once it is loaded.
int find_variables(dl_phdr_info* library, std::size_t, void* data) {
    Search& search = *static_cast<Search*>(data);
    ElfW(Addr) start = 0, end = 0;
    bool holds = false;
    for (const ElfW(Phdr) & segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
        const ElfW(Addr) first = library->dlpi_addr + segment.p_vaddr, last = first + segment.p_memsz;
        if (segment.p_type == PT_LOAD) holds |= reinterpret_cast<ElfW(Addr)>(search.inside) - first < segment.p_memsz;
        if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W)) start = std::max(start, first), end = last;
        if (segment.p_type == PT_GNU_RELRO) start = std::max(start, last);
    }
    if (holds) search.found = {reinterpret_cast<std::byte*>(start), end - start};  // NOLINT(performance-no-int-to-ptr)
    return holds;
}

}  // namespace

Library build_library(const Project& project, bool sanitize) {
    require_program("cc", "gcc");
    const fs::path folder = fs::absolute(out_folder(project) / "native");
    const FolderLock lock(folder);
    write_includes(project, folder);
    Arguments sources;
    std::string stand_ins = "typedef int not_empty;\n";
    for (const asmgen::NamedFile& source : project.assets.code.sources) {
        if (source.file.extension() == ".c") {
            sources.push_back((fs::path(".") / source.file).string());
        } else {
            stand_ins += stand_ins_for(source.file);
        }
    }
    asmgen::write_if_changed(folder / "assembly.c", stand_ins);
    sources.push_back((folder / "assembly.c").string());

    const Arguments compile = compiler(sanitize) + Arguments{"-I", (folder / "include").string()};
    const Finished preprocessed = run({compile + Arguments{"-E"} + sources});
    const fs::path runtime = cached_runtime(sanitize);
    Library library{folder / (digest_of(preprocessed.output + runtime.string()) + ".so"),
                    files_named_in(preprocessed.output, folder / "include"), sanitize};
    if (fs::exists(library.file)) return library;

    const fs::path unfinished = folder / "unfinished";
    const Finished finished =
        run({compile + sources +
                 Arguments{"-Werror=implicit-function-declaration", "-fno-diagnostics-show-caret", "-shared",
                           "-Wl,-Bsymbolic,-z,now", "-Wl,-u,game_main,-u,game_interrupt,-u,game_resume",
                           runtime.string(), "-o", unfinished.string()},
             {},
             {{"LC_ALL", "C"}}});
    try {
        if (finished.status != 0) throw_compile_error(finished.output);
    } catch (const Error& error) {
        asmgen::LoadError failure(error);
        failure.inputs = project.assets.inputs;
        failure.inputs.insert(failure.inputs.end(), library.inputs.begin(), library.inputs.end());
        throw asmgen::LoadError(failure);
    }
    // Another preview may still start the last few.
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(24);
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        if (entry.path().extension() == ".so" && entry.last_write_time() < long_ago) fs::remove(entry.path());
    fs::rename(unfinished, library.file);
    return library;
}

sim::RuntimeCode load_library(const fs::path& file) {
    void* library = dlopen(file.c_str(), RTLD_NOW);
    if (!library) {
        const std::string reason = dlerror();
        throw Error({},
                    "cannot load the game's C: " +
                        reason.substr(reason.starts_with(file.string()) ? file.string().size() + 2 : 0),
                    "check the name's spelling, and that its file is among the sources of [code]");
    }
    sim::RuntimeCode code{};
    const auto find = [&]<typename Function>(Function*& function, const char* name) {
        function = reinterpret_cast<Function*>(dlsym(library, name));
    };
    find(code.main, "game_main");
    find(code.resume, "game_resume");
    find(code.interrupt, "game_interrupt");
    find(code.get_place, "game_get_place");
    find(code.resume_at, "game_resume_at");
    Search search{dlsym(library, "game_main")};
    dl_iterate_phdr(find_variables, &search);
    code.statics = search.found;
    return code;
}

}  // namespace msx2kit::cli
