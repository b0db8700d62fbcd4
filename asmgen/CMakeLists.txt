find_package(tomlplusplus REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Freetype REQUIRED)
pkg_check_modules(ARCHIVES REQUIRED IMPORTED_TARGET minizip libzstd)
pkg_check_modules(UNICODE REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(IMAGES REQUIRED IMPORTED_TARGET stb)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(msx2kit_asmgen STATIC ${sources})
target_link_libraries(msx2kit_asmgen PUBLIC fmt::fmt
                      PRIVATE PNG::PNG ZLIB::ZLIB PkgConfig::ARCHIVES PkgConfig::UNICODE Freetype::Freetype
                              PkgConfig::IMAGES PkgConfig::XXHASH pugixml::pugixml
                              tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json)
