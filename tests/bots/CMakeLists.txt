# The C starter bot, built as its users would: with nothing of ours.
add_executable(starter_bot "${PROJECT_SOURCE_DIR}/record/bots/starter.c")
