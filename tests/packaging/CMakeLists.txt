add_test(NAME packaging/test_install.py COMMAND Python3::Interpreter -m unittest test_install.py
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(packaging/test_install.py PROPERTIES
                     ENVIRONMENT "${test_environment}" LABELS packaging TIMEOUT 900)
