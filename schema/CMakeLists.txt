pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3>=3.34)

rect_layer(schema USES common)
target_link_libraries(schema PRIVATE PkgConfig::SQLITE)

rect_embed(schema sql_format_1
           store/sql/1/matches.sql store/sql/1/bots.sql store/sql/1/tournaments.sql store/sql/1/analysis.sql store/sql/1/views.sql)
