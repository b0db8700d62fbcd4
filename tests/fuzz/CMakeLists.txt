add_test_program(fuzz)

# Compiled always, so that it keeps compiling; linked only by scripts/fuzz.
add_library(fuzzer_entry OBJECT libfuzzer/entry.cpp)
add_executable(fuzzer EXCLUDE_FROM_ALL parsers.cpp sound_parsers.cpp ${PROJECT_SOURCE_DIR}/toolchain/scratch_folder.cpp
               ${PROJECT_SOURCE_DIR}/host-sim/input_script.cpp ../support/image_files.cpp)
set_target_properties(fuzzer PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)
target_link_libraries(fuzzer PRIVATE fuzzer_entry msx2kit_asmgen)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
