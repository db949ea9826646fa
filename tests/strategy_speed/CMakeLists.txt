add_executable(strategy-speed strategy_speed.c)
target_link_libraries(strategy-speed PRIVATE record)
