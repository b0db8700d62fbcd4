pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip)
add_test_program(asmgen PkgConfig::MINIZIP)
