add_test_program(careless)
# The game is built with the sanitizers, is loaded into this program, and calls back.
target_link_options(careless_tests PRIVATE -fsanitize=address,undefined LINKER:--export-dynamic-symbol=careless_ask_at)
# The model and the painter see every frame, so unlike other tests they are worth optimizing.
target_compile_options(careless_tests PRIVATE -O1)
set_source_files_properties(look.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(careless.cpp calls.cpp stage_calls.cpp story_calls.cpp window_calls.cpp
                            PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)
