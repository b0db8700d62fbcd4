#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>

#include <algorithm>

#include "asmgen/diagnostic.hpp"
#include "host-sim/native/native_machine.hpp"

namespace msx2kit::sim {
namespace {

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

CallStack::CallStack(const RuntimeCode& code, int exact) {
    Dl_info library{};
    dladdr(reinterpret_cast<void*>(code.main), &library);
    std::array<void*, std::tuple_size_v<decltype(offsets_)>> stack{};
    const int depth = backtrace(stack.data(), stack.size());
    for (int n = 0; n < depth; ++n) {
        Dl_info info{};
        if (dladdr(stack[n], &info) == 0 || info.dli_fbase != library.dli_fbase) continue;
        offsets_[count_++] =
            static_cast<const char*>(stack[n]) - static_cast<const char*>(library.dli_fbase) - (n < exact ? 0 : 1);
    }
}

RuntimeCode load_library(const std::filesystem::path& file) {
    void* library = dlopen(file.c_str(), RTLD_NOW);
    if (!library) {
        const std::string reason = dlerror();
        throw Error({},
                    "cannot load the game's C: " +
                        reason.substr(reason.starts_with(file.string()) ? file.string().size() + 2 : 0),
                    "check the name's spelling, and that its file is among the sources of [code]");
    }
    RuntimeCode code{};
    const auto find = [&]<typename Thing>(Thing*& thing, const char* name) {
        thing = reinterpret_cast<Thing*>(dlsym(library, name));
    };
    find(code.main, "game_main");
    find(code.interrupt, "game_interrupt");
    find(code.get_place, "inspect_own_place");
    find(code.resume_wanted, "resume_wanted");
    find(code.resume_place, "resume_place");
    find(code.story_state, "story_state");
    find(code.story_is_stale, "story_is_stale");
    Search search{dlsym(library, "game_main")};
    dl_iterate_phdr(find_variables, &search);
    code.statics = search.found;
    return code;
}

}  // namespace msx2kit::sim
