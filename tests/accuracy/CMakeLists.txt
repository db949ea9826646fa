# The detector's accuracy benchmark, a slice of it as a test, and the program that fits its model.
# docs/development/detector.md has the method.

file(GLOB_RECURSE families CONFIGURE_DEPENDS families/*.c)
add_library(accuracy_parts STATIC
            errands.c measures.c program.c score.c sparring.c suites.c variants.c ${families})
target_link_libraries(accuracy_parts PUBLIC test_support)

add_executable(accuracy main.c)
target_link_libraries(accuracy PRIVATE accuracy_parts)

file(GLOB fit_sources CONFIGURE_DEPENDS fit/*.c)
add_executable(fit ${fit_sources})
target_link_libraries(fit PRIVATE accuracy_parts)

foreach(test test_look_alikes test_slice)
    add_executable(accuracy_${test} ${test}.c)
    target_link_libraries(accuracy_${test} PRIVATE accuracy_parts)
    add_test(NAME accuracy/${test}.c COMMAND accuracy_${test})
endforeach()

add_test(NAME accuracy/test_fit.py COMMAND Python3::Interpreter -B -m unittest test_fit.py
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(accuracy/test_fit.py PROPERTIES ENVIRONMENT "FIT=$<TARGET_FILE:fit>")
