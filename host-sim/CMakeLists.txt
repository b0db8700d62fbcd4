# The core builds without SDL2 or Dear ImGui; window/ is a shell over it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp native/*.cpp rom/*.cpp profile/*.cpp workbench/*.cpp)
find_library(Z80EX_LIBRARY z80ex REQUIRED)
pkg_check_modules(CGIF REQUIRED IMPORTED_TARGET cgif)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
add_library(msx2kit_sim STATIC ${sources})
# asmgen is here for its diagnostics and its whole-file reading and writing.
target_link_libraries(msx2kit_sim PUBLIC msx2kit_vdp msx2kit_asmgen fmt::fmt
                      PRIVATE msx2kit_game PNG::PNG PkgConfig::CGIF PkgConfig::XXHASH ${Z80EX_LIBRARY})
