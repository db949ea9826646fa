pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(XXHASH REQUIRED libxxhash>=0.8)
find_library(CSV_LIBRARY csv REQUIRED)

rect_layer(common)
target_link_libraries(common PUBLIC PkgConfig::JANSSON ${CSV_LIBRARY} Threads::Threads m
                             PRIVATE PkgConfig::UTF8PROC)
target_include_directories(common SYSTEM PUBLIC ${XXHASH_INCLUDE_DIRS})
target_compile_definitions(common PUBLIC RECT_VERSION="${PROJECT_VERSION}")

rect_program(rect common cli/main.c)
