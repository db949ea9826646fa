# The detectors' accuracy benchmark, and a slice of it as a test. docs/accuracy.md has the method.

add_library(accuracy_parts STATIC errands.c measures.c score.c sparring.c suites.c variants.c)
target_include_directories(accuracy_parts PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(accuracy_parts PUBLIC test_support)

add_executable(accuracy main.c)
target_link_libraries(accuracy PRIVATE accuracy_parts)

add_executable(accuracy_test_slice test_slice.c)
target_link_libraries(accuracy_test_slice PRIVATE accuracy_parts test_support)
add_test(NAME accuracy/test_slice.c COMMAND accuracy_test_slice)
