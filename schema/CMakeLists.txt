pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3>=3.34)

rect_layer(schema USES common)
target_link_libraries(schema PRIVATE PkgConfig::SQLITE)

rect_embed(schema sql_format_1
           store/sql/1/matches.sql store/sql/1/bots.sql store/sql/1/tournaments.sql store/sql/1/analysis.sql store/sql/1/views.sql)

# A format's script is every file in its folder, in name order.
file(GLOB format_2 RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS store/sql/2/*.sql)
rect_embed(schema sql_format_2 ${format_2})
