# These need Chromium, so `./run check` runs them and `./run test` leaves their label out.
add_test(NAME browser/test_report_page.py
         COMMAND Python3::Interpreter -m unittest test_report_page.py
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(browser/test_report_page.py PROPERTIES
                     LABELS browser ENVIRONMENT "${test_environment}" TIMEOUT 600)
