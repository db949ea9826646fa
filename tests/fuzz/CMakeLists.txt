# Each fuzz_NAME.c is a libFuzzer target, and seeds/NAME/ holds its first inputs and past finds.
# scripts/fuzz.sh builds them with clang and RECT_FUZZ. Any other build replays the seeds as tests.

option(RECT_FUZZ "Link the fuzz targets to libFuzzer" OFF)

file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS targets)
    get_filename_component(target "${source}" NAME_WE)
    add_executable(${target} "${source}" checks.c)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PRIVATE record PkgConfig::SQLITE)
    target_compile_definitions(
        ${target} PRIVATE FORMAT_1_SAMPLE="${PROJECT_SOURCE_DIR}/tests/schema/format-1/sample.db")
    if(RECT_FUZZ)
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(${target} PRIVATE run_seeds.c)
        string(REPLACE fuzz_ "" name ${target})
        file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
        add_test(NAME fuzz/${name} COMMAND ${target} ${seeds})
    endif()
endforeach()
