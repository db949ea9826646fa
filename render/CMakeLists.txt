pkg_check_modules(PANGOCAIRO REQUIRED IMPORTED_TARGET GLOBAL pangocairo>=1.44 cairo>=1.16)
pkg_check_modules(LIBPNG REQUIRED IMPORTED_TARGET GLOBAL libpng)

rect_layer(render USES analyze)
target_link_libraries(render PUBLIC PkgConfig::PANGOCAIRO PkgConfig::LIBPNG m)
rect_program(rect-render render)
