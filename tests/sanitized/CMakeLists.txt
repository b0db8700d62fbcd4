# The chip and ROM mode once more, with the sanitizers.
add_test_program(sanitized)
file(GLOB simulator CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/vdp/*.cpp ${PROJECT_SOURCE_DIR}/host-sim/rom/*.cpp
     ${PROJECT_SOURCE_DIR}/host-sim/profile/*.cpp ${PROJECT_SOURCE_DIR}/host-sim/sound/sound_ports.cpp
     ${PROJECT_SOURCE_DIR}/host-sim/machine.cpp ${PROJECT_SOURCE_DIR}/host-sim/saves.cpp)
add_library(sanitized_simulator OBJECT ${simulator})
set_target_properties(sanitized_simulator PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(sanitized_simulator PRIVATE ${sanitizers} -Og -D_GLIBCXX_ASSERTIONS)
# In place of the usual libraries, which hold the same functions.
set_property(TARGET sanitized_tests PROPERTY LINK_LIBRARIES test_main sanitized_simulator msx2kit_asmgen fmt::fmt
             msx2kit_audio msx2kit_game ${Z80EX_LIBRARY})
target_link_options(sanitized_tests PRIVATE ${sanitizers})
