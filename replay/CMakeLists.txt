pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET GLOBAL ncursesw)

rect_layer(replay USES schema)
target_link_libraries(replay PRIVATE PkgConfig::NCURSES)
rect_program(rect-replay replay main.c)
