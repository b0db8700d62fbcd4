// The installed program, the .deb, and the V9938 library in another CMake project.
#include <catch2/catch.hpp>

#include "host-sim/saves.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::test {
namespace fs = std::filesystem;
namespace {

/// The text of each block that opens with this fence, in order.
std::vector<std::string> blocks_of(const std::string& markdown, const std::string& fence) {
    std::vector<std::string> blocks;
    for (std::size_t at = 0; (at = markdown.find(fence + '\n', at)) != std::string::npos;) {
        at += fence.size() + 1;
        blocks.push_back(markdown.substr(at, markdown.find("```", at) - at));
    }
    return blocks;
}

void build_user_of_library(const ScratchFolder& folder, const std::string& how, const std::string& option) {
    const std::string page = read_text(source_folder() / "docs/simulator.md");
    write_text(folder / "user/main.cpp", blocks_of(page, "```cpp").at(0));
    write_text(folder / "user/CMakeLists.txt",
               "cmake_minimum_required(VERSION 3.25)\nproject(user CXX)\n" + how +
                   "add_executable(user main.cpp)\ntarget_link_libraries(user msx2kit::vdp)\n");
    run_ok({{"cmake", "-S", "user", "-B", "made", "-G", "Ninja", "-DCMAKE_UNITY_BUILD=ON", option}, folder.path()});
    run_ok({{"cmake", "--build", "made"}, folder.path()});
    CHECK(run_ok({{(folder / "made/user").string()}}) == "777\n");
}

}  // namespace

TEST_CASE("the tutorial works from the package, which writes only to out/ and the cache") {
    const ScratchFolder folder;
    run_ok({{"cpack", "--config", (msx2kit_program().parent_path() / "CPackConfig.cmake").string(), "-B", "made"},
            folder.path()});
    for (const auto& entry : fs::directory_iterator(folder / "made"))
        if (entry.path().extension() == ".deb")
            run_ok({{"dpkg-deb", "-x", entry.path().string(), "root"}, folder.path()});
    const auto installed_files = [&] { return std::distance(fs::recursive_directory_iterator(folder / "root"), {}); };
    const auto files_before = installed_files();
    CHECK(fs::exists(folder / "root/usr/share/man/man1/msx2kit.1"));
    CHECK(read_text(folder / "root/usr/share/msx2kit/lib/msx2kit.lib").starts_with("!<arch>"));
    CHECK(fs::exists(folder / "root/usr/share/msx2kit/lib/msx2kit/scroll.h"));
    // Only the installed kit has this, so the checkout's is not being used.
    write_text(folder / "root/usr/share/msx2kit/game/msx2kit.h",
               read_text(source_folder() / "game/msx2kit.h") + "#define INSTALLED\n");

    const std::string tutorial = read_text(folder / "root/usr/share/doc/msx2kit/docs/tutorial.md");
    const fs::path game = folder / "mygame";
    use_shared_cache();
    const auto run_block = [&](const std::string& lines, const fs::path& in) {
        return run_ok({{"sh", "-ec", "PATH=\"$0:$PATH\"\n" + lines, (folder / "root/usr/bin").string()}, in});
    };
    const std::vector<std::string> commands = blocks_of(tutorial, "```sh");
    run_block(commands.at(0), folder.path());
    for (const std::string& tables : blocks_of(tutorial, "```toml"))
        write_text(game / "msx2kit.toml", read_text(game / "msx2kit.toml") + tables);
    const std::vector<std::string> xml = blocks_of(tutorial, "```xml");
    std::string cave = xml.at(0);
    cave.insert(cave.find("</properties>"), xml.at(3));
    write_text(game / "cave.tmx", cave.insert(cave.find("</objectgroup>"), xml.at(2)));
    write_text(game / "story.yarn", blocks_of(tutorial, "```yarn").at(0));
    std::string village = read_text(game / "village.tmx");
    write_text(game / "village.tmx", village.insert(village.find("</objectgroup>"), xml.at(1)));
    write_text(game / "main.c", blocks_of(tutorial, "```c").at(0) + "#ifndef INSTALLED\n#error\n#endif\n");
    write_text(game / "play.txt", blocks_of(tutorial, "```text").at(0));
    std::string output;
    for (const std::string& lines : std::span(commands).subspan(1)) output += run_block(lines, game);
    CHECK_THAT(output, Catch::Contains("the hardware check is clean"));

    // Only the chest behind the door saves.
    run_block("msx2kit preview --headless --input play.txt --saves out/played.SRAM", game);
    CHECK(read_text(game / "out/played.SRAM") != std::string(sim::blank_saves.begin(), sim::blank_saves.end()));
    CHECK(installed_files() == files_before);
}

TEST_CASE("another project finds the installed library") {
    const ScratchFolder folder;
    run_ok({{"cmake", "--install", msx2kit_program().parent_path().string(), "--prefix", (folder / "root").string()}});
    build_user_of_library(folder, "find_package(msx2kit REQUIRED)\n",
                          "-DCMAKE_PREFIX_PATH=" + (folder / "root").string());
}

TEST_CASE("another project fetches the library from a git URL") {
    const ScratchFolder folder;
    fs::create_directory(folder / "repository");
    for (const char* part : {"CMakeLists.txt", "vdp", "audio"})
        fs::copy(source_folder() / part, folder / "repository" / part);
    for (const std::vector<std::string>& step :
         {std::vector<std::string>{"git", "init", "-b", "main"},
          {"git", "add", "."},
          {"git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "All"}})
        run_ok({step, folder / "repository"});
    build_user_of_library(folder,
                          "include(FetchContent)\nFetchContent_Declare(msx2kit GIT_REPOSITORY file://${URL} GIT_TAG "
                          "main)\nFetchContent_MakeAvailable(msx2kit)\n",
                          "-DURL=" + (folder / "repository").string());
}

}  // namespace msx2kit::test
