#include "toolchain/cartridge/workshop.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <thread>
#include <utility>

#include "asmgen/files.hpp"
#include "asmgen/read/words.hpp"
#include "toolchain/cartridge/byte_casts.hpp"
#include "toolchain/cartridge/remainders.hpp"
#include "toolchain/cartridge/signed_bytes.hpp"
#include "toolchain/cartridge/wrong_code.hpp"
#include "toolchain/kit.hpp"
#include "toolchain/memo.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::toolchain {
namespace fs = std::filesystem;
namespace {

bool includes_files(const std::string& assembly) {
    return asmgen::lower_case(assembly).find(".inc") != std::string::npos;
}

}  // namespace

Workshop::Workshop(const fs::path& folder) : folder_(folder), lock_(folder) {
    write("Makefile.msx", asmgen::read_file(kit_folder() / "Makefile.msx"));
    tools_ = run({{"sdcc", "--version"}}).output + read("Makefile.msx");
}

std::string Workshop::read(const std::string& name) const {
    return asmgen::read_file(folder_ / name);
}

void Workshop::write(const std::string& name, std::string_view contents) const {
    asmgen::write_if_changed(folder_ / name, contents);
    written_[name] = digest_of(contents);
}

void Workshop::forget(const std::string& product) const {
    fs::remove(memo_of(product));
}

Finished Workshop::make(const std::vector<std::string>& goals) const {
    if (!goals.empty() && goals.front() == "link") return link({goals.begin() + 1, goals.end()});
    const auto modules_with = [&](std::string_view product, const std::string& source) {
        std::vector<std::string> modules;
        for (const std::string& goal : goals) {
            const std::string module = goal.substr(0, goal.size() - product.size());
            if (goal.ends_with(product) && written_.contains(module + source)) modules.push_back(module);
        }
        return modules;
    };
    Finished all;
    std::vector<Job> jobs;
    const auto plan = [&](const std::vector<std::string>& modules, std::string_view source, std::string_view product) {
        for (const std::string& module : modules) jobs.push_back(job_for(module, source, product));
    };
    const auto succeeds = [&] {
        const Finished step = complete(std::exchange(jobs, {}));
        all = {step.status, all.output + step.output};
        return step.status == 0;
    };

    const std::vector<std::string> measured = modules_with(".sizes.rel", ".c");
    std::vector<std::string> compiled = modules_with(".asm", ".c");
    compiled.insert(compiled.end(), measured.begin(), measured.end());
    plan(compiled, ".c", ".pre");
    if (!succeeds()) return all;
    for (const std::string& module : compiled)
        write(module + ".i", pad_remainders(keep_byte_casts(widen_signed_bytes(read(module + ".pre")))));
    plan(compiled, ".i", ".raw");
    if (!succeeds()) return all;
    for (const std::string& module : compiled) mend(module);
    plan(measured, ".asm", ".sizes.rel");
    plan(modules_with(".rel", ".s"), ".s", ".rel");
    plan(modules_with(".asm.rel", ".asm.s"), ".asm.s", ".asm.rel");
    succeeds();
    return all;
}

void Workshop::mend(const std::string& module) const {
    const auto compiled_with = [&](const std::string& flags) {
        Job job = job_for(module, ".i", ".raw");
        job.memo_prefix = digest_of(flags).substr(0, 4) + '-';
        if (const Finished finished = complete({job}, {"CODE_FLAGS=" + flags}); finished.status != 0)
            throw_tool_failure("compile " + module + " a second time", finished);
        return read(job.goal);
    };
    std::string listing = read(module + ".raw"), flags = "--reserve-regs-iy";
    // The second test gives false alarms, which the runtime has no time to spare for.
    if (compare_spoils_hl(listing) || (module.starts_with("user_") && bool_may_spoil_hl(listing)))
        listing = compiled_with(flags = "--fno-omit-frame-pointer");
    if (is_past_mending(listing)) listing = compiled_with(flags + " --no-peep");
    write(module + ".asm", mended(listing));
}

Workshop::Job Workshop::job_for(const std::string& module, std::string_view source, std::string_view product) const {
    const std::string goal = std::string(module).append(product);
    std::string inputs = read(std::string(module).append(source));
    if (source == ".c" || (source != ".i" && includes_files(inputs))) {
        for (const auto& [name, digest] : written_)
            if (name.starts_with("include/")) inputs.append(name).append(digest);
        inputs += outside_[module];
    }
    return {goal, digest_of(tools_ + goal + inputs), {goal}};
}

Finished Workshop::link(const std::vector<std::string>& variables) const {
    std::string inputs = tools_;
    std::vector<std::string> objects;
    for (const std::string& variable : variables) {
        inputs += variable + '\n';
        std::istringstream words(variable.substr(variable.find('=') + 1));
        for (std::string word; words >> word;)
            if (word.ends_with(".rel")) objects.push_back(word);
    }
    if (Finished assembled = make(objects); assembled.status != 0) return assembled;
    for (const std::string& object : objects) inputs += digest_of(read(object));
    return complete({{"link", digest_of(inputs), {"game.ihx", "game.noi"}, fmt::format("{}-", ++links_)}}, variables);
}

Finished Workshop::complete(const std::vector<Job>& jobs, const std::vector<std::string>& variables) const {
    std::vector<std::string> words = variables;
    std::vector<const Job*> missing;
    for (const Job& job : jobs) {
        if (restore(job)) continue;
        for (const std::string& product : job.products) fs::remove(folder_ / product);
        missing.push_back(&job);
        words.push_back(job.goal);
    }
    if (missing.empty()) return {};
    Finished finished = run_make(words);
    // Of a goal that fails, make deletes the file, which the link does not have.
    for (const Job* job : missing)
        if (finished.status == 0 || fs::exists(folder_ / job->goal)) keep(*job);
    return finished;
}

bool Workshop::restore(const Job& job) const {
    return std::ranges::all_of(job.products, [&](const std::string& product) {
        const std::optional<std::string> contents = recall(memo_of(job.memo_prefix + product), job.key + product);
        if (contents) asmgen::write_if_changed(folder_ / product, *contents);
        return contents.has_value();
    });
}

/// sdcc's programs do not notice a full disk. Then a product ends within a line, or there is no room for its memo.
void Workshop::keep(const Job& job) const {
    for (const std::string& product : job.products) {
        const std::string contents = read(product);
        if (!contents.ends_with('\n'))
            throw Error({folder_ / product}, "sdcc could not write all of this file", "check that the disk has room");
        remember(memo_of(job.memo_prefix + product), job.key + product, contents);
    }
}

fs::path Workshop::memo_of(const std::string& product) const {
    return folder_ / "memos" / (product + ".memo");
}

Finished Workshop::run_make(const std::vector<std::string>& words) const {
    const unsigned jobs = std::max(1U, std::thread::hardware_concurrency());
    std::vector<std::string> arguments{"make", "-f", "Makefile.msx", "-rsk", fmt::format("-j{}", jobs)};
    arguments.insert(arguments.end(), words.begin(), words.end());
    // Whatever a make that called msx2kit was told is not meant for this one.
    const Finished finished =
        run({arguments, folder_, {{"MAKEFLAGS", ""}, {"MAKEFILES", ""}, {"MAKELEVEL", "0"}, {"LC_ALL", "C"}}});

    std::string output;
    for (const std::string_view line : lines_of(finished.output))
        if (!line.empty() && !line.starts_with("make: ")) output.append(line) += '\n';
    return {finished.status, finished.status != 0 && output.empty() ? finished.output : output};
}

void throw_tool_failure(std::string_view step, const Finished& finished) {
    throw Error({}, fmt::format("cannot {}:\n{}", step, finished.output.substr(0, finished.output.size() - 1)),
                "msx2kit is made for sdcc 4.2 to 4.5; with those this is a fault in msx2kit, so please report it");
}

}  // namespace msx2kit::toolchain
