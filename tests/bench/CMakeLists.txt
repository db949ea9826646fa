# The yardsticks and fixtures that bench.py runs.
foreach(program corpus floor round_speed strategy_speed unstored)
    add_executable(${program} ${program}.c)
    target_link_libraries(${program} PRIVATE test_support)
endforeach()

add_executable(instant_bot instant_bot.c)
target_compile_definitions(round_speed PRIVATE INSTANT_BOT="$<TARGET_FILE:instant_bot>")
add_dependencies(round_speed instant_bot)
