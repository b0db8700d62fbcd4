find_package(Catch2 REQUIRED)
include(Catch)

# Tests spend their time in the product, so they are compiled for speed of compiling.
set(CMAKE_CXX_FLAGS_RELEASE "-O0")

if(Catch2_VERSION_MAJOR LESS 3)
    add_library(test_main STATIC main.cpp)
    target_link_libraries(test_main PUBLIC Catch2::Catch2)
else()
    add_library(test_main INTERFACE)
    target_include_directories(test_main INTERFACE catch3)
    target_link_libraries(test_main INTERFACE Catch2::Catch2WithMain)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC msx2kit_cli PNG::PNG)
set_source_files_properties(support/map_case.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(support/program.cpp PROPERTIES COMPILE_DEFINITIONS
    "MSX2KIT_SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";MSX2KIT_BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\"")

# Makes NAME_tests from the .cpp files of the current folder. Further arguments are libraries.
function(add_test_program name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_main test_support ${ARGN})
    # Some load a game's own C, as msx2kit does.
    target_link_options(${name}_tests PRIVATE "LINKER:--dynamic-list=${PROJECT_SOURCE_DIR}/host-sim/native/exports.list")
    add_dependencies(${name}_tests msx2kit)
    catch_discover_tests(${name}_tests TEST_PREFIX "${name}: ")
endfunction()

file(GLOB_RECURSE lists CONFIGURE_DEPENDS CMakeLists.txt)
list(REMOVE_ITEM lists ${CMAKE_CURRENT_LIST_FILE})
foreach(list ${lists})
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
