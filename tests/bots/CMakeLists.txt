# The C starter bot, built as its users would: with nothing of ours.
add_executable(starter_bot "${PROJECT_SOURCE_DIR}/record/bots/starter.c")

add_executable(instant_bot instant_bot.c)
add_executable(round_speed round_speed.c)
target_link_libraries(round_speed PRIVATE record)
target_compile_definitions(round_speed PRIVATE INSTANT_BOT="$<TARGET_FILE:instant_bot>")
add_dependencies(round_speed instant_bot)
