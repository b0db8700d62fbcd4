#include "toolchain/sdcc_library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <regex>

#include "asmgen/diagnostic.hpp"
#include "asmgen/outputs.hpp"
#include "toolchain/cartridge/memory_map.hpp"
#include "toolchain/cartridge/runtime.hpp"
#include "toolchain/cartridge/selection.hpp"
#include "toolchain/kit.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::toolchain {
namespace {

using Texts = std::map<std::string, std::string>;
using Names = std::set<std::string>;

constexpr std::string_view initialized_area = "_INITIALIZED", first_values_area = "_INITIALIZER";

/// What is declared in these, in sound.h and in those they include is the library's interface.
constexpr std::array interface_headers{"init.h", "frame.h", "vdp.h", "palette.h", "fade.h", "scroll.h"};

/// The interrupt's table has 257 bytes from a multiple of 256, and its jump lies at most 64 bytes below. Among the
/// variables they are safe from any program's stack.
constexpr std::string_view init_module = R"(        .module msx2kit_init
        .area   _DATA
interrupt_room:
        .ds     0x3F + 256 + 257
msx2kit_interrupt_jump == interrupt_room + 0x3F

        .area   _CODE
clear:  ld      (hl), #0
        cpi
        jp      pe, clear
        ret
)";

/// MSXgl has its own KEY_SPACE, and a bool that is a plain byte. As an enum, ours cannot replace its keys in silence.
std::string for_any_program(const std::string& header) {
    std::string short_names;
    const std::regex key_macro(R"(#define (KEY_\w+))");
    for (std::sregex_iterator key(header.begin(), header.end(), key_macro), end; key != end; ++key)
        short_names += fmt::format("    {0} = MSX2KIT_{0},\n", key->str(1));
    std::string text = replace_all(header, "#include <stdbool.h>\n", "");
    text = std::regex_replace(text, std::regex(R"(\bbool\b)"), "_Bool");
    text = std::regex_replace(text, std::regex(R"(\bKEY_)"), "MSX2KIT_KEY_");
    if (!short_names.empty())
        text.insert(text.rfind("#endif"),
                    "#ifdef MSX2KIT_SHORT_NAMES\n#include <stdbool.h>\nenum {\n" + short_names + "};\n#endif\n\n");
    return fmt::format("/* {}. Changes will be lost. */\n{}", asmgen::generated_mark, text);
}

void publish_header(const std::string& name, const Texts& all, Texts& published) {
    if (name == "host.h" || published.contains(name)) return;  // that one is for the preview
    published[name] = for_any_program(all.at(name));
    constexpr std::string_view lead = "#include \"";
    for (const std::string_view line : lines_of(all.at(name)))
        if (line.starts_with(lead))
            publish_header(std::string(line.substr(lead.size(), line.find('"', lead.size()) - lead.size())), all,
                           published);
}

/// The symbols of the functions and variables. Their declarations begin at the margin.
Names declared_in(const Texts& headers) {
    const std::regex function(R"(^\w[\w *]*?(\w+)\()"), variable(R"((\w+)(\[\w*\]|\)\(\w*\))?[,;])");
    Names symbols;
    for (const auto& [name, text] : headers) {
        for (const std::string_view whole : lines_of(text)) {
            const std::string line(whole.substr(0, whole.find("/*")));
            const std::regex& pattern = line.starts_with("extern ") ? variable : function;
            for (std::sregex_iterator match(line.begin(), line.end(), pattern), end; match != end; ++match)
                symbols.insert("_" + match->str(1));
        }
    }
    return symbols;
}

/// The modules that a program would get if it used all that is declared.
std::vector<Module> modules_behind(const Names& declared, const std::vector<Module>& runtime) {
    const Module program{.object = {.references = declared}, .is_users = true};
    std::vector<Module> modules = select_modules(runtime, {program}, {}, {});
    modules.pop_back();
    return modules;
}

/// C cannot spell the new names, so they clash with none of a program's.
Texts private_names(const std::vector<Module>& modules, const Names& declared) {
    Texts names{{"interrupt_jump", "msx2kit_interrupt_jump"}};
    for (const Module& module : modules)
        for (const std::string& symbol : module.object.definitions())
            if (!declared.contains(symbol)) names[symbol] = (symbol[0] == '_' ? "msx2kit" : "msx2kit_") + symbol;
    return names;
}

std::string start_of(const Module& module, std::string_view area) {
    return fmt::format("msx2kit_{}{}", module.name, area);
}

/// Does for the module what a full crt0 would.
std::string setting_up(const Module& module) {
    if (module.object.size_of("_GSINIT") != 0)
        throw Error({module.source}, "the library cannot give a first value to a static variable in a function",
                    "move the variable out of the function");
    std::string text;
    if (const int size = module.object.size_of(variables_area); size != 0)
        text += fmt::format("\tld hl, #{}\n\tld bc, #{}\n\tcall clear\n", start_of(module, variables_area), size);
    if (const int size = module.object.size_of(initialized_area); size != 0)
        text += fmt::format("\tld hl, #{}\n\tld de, #{}\n\tld bc, #{}\n\tldir\n", start_of(module, first_values_area),
                            start_of(module, initialized_area), size);
    return text;
}

std::string init_assembly(const std::vector<Module>& modules) {
    std::string text = std::string(init_module) + "_msx2kit_init::\n";
    for (const Module& module : modules) text += setting_up(module);
    return text + "\tret\n";
}

}  // namespace

SdccLibrary build_sdcc_library() {
    for (const char* program : {"sdcc", "sdasz80", "sdar"}) require_program(program, "sdcc");
    require_program("make", "make");
    SdccLibrary library;
    const Texts all_headers = runtime_headers();
    for (const char* name : interface_headers) publish_header(name, all_headers, library.headers);
    // These two set up their own variables, so that a program may take the rest without them, or the player alone.
    const Names set_up_by_init = declared_in(library.headers);
    for (const char* name : {"sound.h", "many_tiles.h"}) publish_header(name, all_headers, library.headers);
    const Names declared = declared_in(library.headers);

    const Workshop workshop(cache_folder() / "library");
    const std::vector<Module> runtime = add_runtime(workshop, Placing::flat);
    const std::vector<Module> modules = modules_behind(declared, runtime);
    workshop.write_assembly("msx2kit_init", init_assembly(modules_behind(set_up_by_init, runtime)));
    if (const Finished finished = workshop.make({"msx2kit_init.rel"}); finished.status != 0)
        throw_tool_failure("assemble the library", finished);

    Command archiver{{"sdar", "rcD", "msx2kit.lib", "msx2kit_init.rel"}, workshop.folder()};
    const Texts hidden = private_names(modules, declared);
    for (const Module& module : modules) {
        std::string object = rename_in_object(workshop.read(module.name + ".rel"), hidden);
        for (const std::string_view area : {variables_area, initialized_area, first_values_area})
            object = label_area(object, area, start_of(module, area));
        workshop.write(archiver.arguments.emplace_back("members/" + module.name + ".rel"), object);
    }
    std::filesystem::remove(workshop.folder() / "msx2kit.lib");
    if (const Finished finished = run(archiver); finished.status != 0) throw_tool_failure("make the library", finished);
    library.archive = workshop.read("msx2kit.lib");
    return library;
}

}  // namespace msx2kit::toolchain
