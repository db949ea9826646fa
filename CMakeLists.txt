cmake_minimum_required(VERSION 3.18)
project(rect VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Record, replay, analyze and render matches of Rectangles")

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(RECT_WERROR "Treat warnings as errors" OFF)
option(RECT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(RECT_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)

include(cmake/Compiler.cmake)
include(cmake/Layers.cmake)
include(cmake/Embed.cmake)
include(GNUInstallDirs)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(common)
add_subdirectory(schema)
add_subdirectory(replay)
add_subdirectory(record)
add_subdirectory(analyze)
add_subdirectory(render)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
