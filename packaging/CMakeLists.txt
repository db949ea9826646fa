# What is installed besides the programs, and the Debian package that `cpack` makes of it all.

set(man_pages "")
foreach(tool record replay analyze render)
    set(page "${CMAKE_CURRENT_BINARY_DIR}/rect-${tool}.1")
    add_custom_command(OUTPUT "${page}" COMMAND rect-${tool} --manual man > "${page}"
                       DEPENDS rect-${tool})
    list(APPEND man_pages "${page}")
endforeach()
add_custom_target(man_pages ALL DEPENDS ${man_pages})
configure_file(rect.1.in rect.1 @ONLY)

install(FILES ${man_pages} "${CMAKE_CURRENT_BINARY_DIR}/rect.1"
        DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES completion.bash RENAME rect
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(DIRECTORY ../record/bots USE_SOURCE_PERMISSIONS DESTINATION "${CMAKE_INSTALL_DATADIR}/rect"
        PATTERN __pycache__ EXCLUDE PATTERN CMakeLists.txt EXCLUDE)
install(PROGRAMS ../scripts/tournament.sbatch DESTINATION "${CMAKE_INSTALL_DATADIR}/rect")
install(FILES ../README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES ../LICENSE RENAME copyright DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY ../docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The rect maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Four small tools around one SQLite file play bots against each other, replay and
explain their matches, and draw figures fit for a report.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# No library brings the typefaces in, and without them others would be used silently.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-liberation, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, sqlite3")
include(CPack)
