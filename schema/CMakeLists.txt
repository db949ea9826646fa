pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3>=3.34)

rect_layer(schema USES common)
target_link_libraries(schema PRIVATE PkgConfig::SQLITE)

rect_embed(schema sql_format_1
           sql/1/matches.sql sql/1/bots.sql sql/1/tournaments.sql sql/1/analysis.sql sql/1/views.sql)
