# The runtime as the host compiler sees it: host/ stands in for z80/.
file(GLOB sources CONFIGURE_DEPENDS *.c banked/*.c defaults/*.c host/*.c)
add_library(msx2kit_game STATIC ${sources})
target_include_directories(msx2kit_game PRIVATE . banked)
target_compile_options(msx2kit_game PRIVATE -funsigned-char)
