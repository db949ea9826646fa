# These need a JDK and Node.js, so `./run check` runs them and `./run test` leaves their label out.
add_test(NAME starters/test_starters.py
         COMMAND Python3::Interpreter -m unittest test_starters.py
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(starters/test_starters.py PROPERTIES
                     LABELS slow ENVIRONMENT "${test_environment}" TIMEOUT 600)
