# What is installed besides the programs, and the Debian package that `cpack` makes of it all.

# The project has no mailbox, and Debian's format requires an address. A packager gives their own.
set(CPACK_PACKAGE_CONTACT "The rect maintainers <rect@example.org>" CACHE STRING
    "The Maintainer field of the Debian package")
string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(rect.1.in rect.1 @ONLY)
configure_file(changelog.in changelog @ONLY)

set(man_pages rect.1)
foreach(tool record replay analyze render)
    add_custom_command(OUTPUT rect-${tool}.1 COMMAND rect-${tool} --manual man > rect-${tool}.1
                       DEPENDS rect-${tool})
    list(APPEND man_pages rect-${tool}.1)
endforeach()
foreach(file ${man_pages} changelog)
    add_custom_command(OUTPUT ${file}.gz COMMAND gzip --best --no-name < ${file} > ${file}.gz
                       DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${file}")
endforeach()
list(TRANSFORM man_pages REPLACE ".+" "${CMAKE_CURRENT_BINARY_DIR}/\\0.gz")
add_custom_target(man_pages ALL DEPENDS ${man_pages} changelog.gz)

install(FILES ${man_pages} DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/changelog.gz" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES completion.bash RENAME rect
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(DIRECTORY ../record/bots USE_SOURCE_PERMISSIONS DESTINATION "${CMAKE_INSTALL_DATADIR}/rect"
        PATTERN __pycache__ EXCLUDE PATTERN CMakeLists.txt EXCLUDE)
install(PROGRAMS ../scripts/tournament.sbatch DESTINATION "${CMAKE_INSTALL_DATADIR}/rect")
install(FILES ../README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES ../LICENSE RENAME copyright DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY ../docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DESCRIPTION
    "Four small tools around one SQLite file play bots against each other,
replay and explain their matches, and draw figures fit for a report.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# No library brings the typefaces in, and without them others would be used silently.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-liberation, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, sqlite3")
include(CPack)
