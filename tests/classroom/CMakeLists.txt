# This needs a JDK and Node.js, so `./run check` runs it and `./run test` leaves its label out.
add_test(NAME classroom/test_run_a_class.py
         COMMAND Python3::Interpreter -m unittest test_run_a_class.py
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(classroom/test_run_a_class.py PROPERTIES
                     LABELS slow ENVIRONMENT "${test_environment}" TIMEOUT 600)
