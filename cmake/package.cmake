# What `cmake --install` and CPack carry.
set(kit ${CMAKE_INSTALL_DATADIR}/msx2kit)
install(TARGETS msx2kit)
install(FILES Makefile.msx DESTINATION ${kit})
install(DIRECTORY game templates examples DESTINATION ${kit} PATTERN CMakeLists.txt EXCLUDE PATTERN out EXCLUDE
        PATTERN saves EXCLUDE)
# The library takes sdcc, which building msx2kit does not, so it is made here.
install(CODE "
    execute_process(COMMAND [[${CMAKE_COMMAND}]] -E env [[XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache]]
                            [[$<TARGET_FILE:msx2kit>]] library -o [[${PROJECT_BINARY_DIR}/library/out]]
                    RESULT_VARIABLE failed)
    if(failed)
        message(WARNING \"msx2kit.lib is left out; `msx2kit library` makes it once sdcc is installed\")
    endif()")
install(DIRECTORY ${PROJECT_BINARY_DIR}/library/out/ DESTINATION ${kit}/lib OPTIONAL
        PATTERN .msx2kit-files EXCLUDE PATTERN msx2kit-kept EXCLUDE)
install(FILES docs/msx2kit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN msx2kit.1 EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The msx2kit project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "make, sdcc, sdcc-libraries, cbios")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "openmsx, libegl1, libgl1-mesa-dri, gcc, libc6-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "tiled")
include(CPack)
