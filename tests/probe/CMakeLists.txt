# Bots with hidden settings, and the test that `rect analyze probe` finds them out.

add_executable(probe_subject subject.c subject_building.c subject_conduct.c)
target_include_directories(probe_subject PRIVATE "${PROJECT_SOURCE_DIR}")
rect_started_often(probe_subject)

foreach(test test_command test_subjects)
    add_test(NAME probe/${test}.py COMMAND Python3::Interpreter -m unittest ${test}.py
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(probe/${test}.py PROPERTIES TIMEOUT 900 ENVIRONMENT
                         "${test_environment};PROBE_SUBJECT=$<TARGET_FILE:probe_subject>")
endforeach()
set_tests_properties(probe/test_subjects.py PROPERTIES LABELS slow)
