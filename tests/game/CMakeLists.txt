add_test_program(game)
# Tests load games' own C, as msx2kit does.
target_link_options(game_tests PRIVATE "LINKER:--dynamic-list=${PROJECT_SOURCE_DIR}/cli/native/exports.list")
