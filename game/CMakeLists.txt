# The runtime as the host compiler sees it: host/ stands in for z80/.
file(GLOB sources CONFIGURE_DEPENDS *.c banked/*.c defaults/*.c host/*.c)
add_library(msx2kit_game STATIC ${sources})
target_include_directories(msx2kit_game PRIVATE . banked)
target_compile_options(msx2kit_game PRIVATE -funsigned-char)
# Each file is a module with names of its own.
set_target_properties(msx2kit_game PROPERTIES UNITY_BUILD OFF)
