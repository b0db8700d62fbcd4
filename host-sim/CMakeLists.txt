# The core builds without SDL2 or Dear ImGui; window/ is a shell over it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp native/*.cpp rom/*.cpp profile/*.cpp)
find_library(Z80EX_LIBRARY z80ex REQUIRED)
pkg_check_modules(CGIF REQUIRED IMPORTED_TARGET cgif)
add_library(msx2kit_sim STATIC ${sources})
target_link_libraries(msx2kit_sim PUBLIC msx2kit_vdp fmt::fmt
                      PRIVATE msx2kit_game PNG::PNG PkgConfig::CGIF ${Z80EX_LIBRARY})
