# Every tests/FOLDER/test_*.c is a cmocka program, and every test_*.py a unittest module that
# drives the built tools. A folder's other .c files are helpers for the tests beside them.

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
# The system's Python comes first, because a version manager's wrapper is slow to start.
set(Python3_ROOT_DIR /usr CACHE PATH "Where to look first for the Python that runs the tests")
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC analyze PkgConfig::CMOCKA PkgConfig::SQLITE)
target_compile_definitions(test_support PUBLIC TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

set(test_environment
    "RECT_BIN=${PROJECT_BINARY_DIR}/bin"
    "RECT_SANITIZED=$<OR:$<BOOL:${RECT_SANITIZE}>,$<BOOL:${RECT_SANITIZE_THREADS}>>"
    "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support"
    "PYTHONDONTWRITEBYTECODE=1")

function(add_folder_tests folder)
    set(libraries test_support ${ARGN})
    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    if(helpers)
        add_library(${folder}_helpers STATIC ${helpers})
        target_link_libraries(${folder}_helpers PUBLIC ${libraries})
        set(libraries ${folder}_helpers)
    endif()

    file(GLOB tests CONFIGURE_DEPENDS ${folder}/test_*.c ${folder}/test_*.py)
    foreach(test IN LISTS tests)
        get_filename_component(file "${test}" NAME)
        if(file MATCHES "^(.*)\\.c$")
            add_executable(${folder}_${CMAKE_MATCH_1} "${test}")
            target_link_libraries(${folder}_${CMAKE_MATCH_1} PRIVATE ${libraries})
            add_test(NAME ${folder}/${file} COMMAND ${folder}_${CMAKE_MATCH_1})
        else()
            add_test(NAME ${folder}/${file} COMMAND Python3::Interpreter -m unittest "${file}"
                     WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
        endif()
        set_tests_properties(${folder}/${file} PROPERTIES
                             ENVIRONMENT "${test_environment}" TIMEOUT 600)
    endforeach()
endfunction()

add_folder_tests(common)
add_folder_tests(schema)
add_folder_tests(replay)
add_folder_tests(record)
add_folder_tests(analyze)
add_folder_tests(render render)
add_folder_tests(project)

# The C starter bot, built as its users would: with nothing of ours.
add_executable(starter_bot "${PROJECT_SOURCE_DIR}/record/bots/starter.c")
rect_started_often(starter_bot)

# Folders with a build of their own: benchmarks, fuzz targets and the slow tests.
file(GLOB extras CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(extra IN LISTS extras)
    get_filename_component(folder "${extra}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
