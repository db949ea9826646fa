pkg_check_modules(PANGOCAIRO REQUIRED IMPORTED_TARGET GLOBAL pangocairo>=1.44 cairo>=1.16 fontconfig)
pkg_check_modules(LIBPNG REQUIRED IMPORTED_TARGET GLOBAL libpng)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET GLOBAL zlib)
find_package(GIF 5.1 REQUIRED)

rect_layer(render USES analyze)
target_link_libraries(render PUBLIC PkgConfig::PANGOCAIRO PkgConfig::LIBPNG m)
target_link_libraries(render PRIVATE PkgConfig::ZLIB GIF::GIF)
rect_program(rect-render render main.c)

include(report/embed.cmake)
