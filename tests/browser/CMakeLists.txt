# These need Chromium, so `./run check` runs them and `./run test` leaves their label out.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.py)
foreach(test IN LISTS tests)
    add_test(NAME browser/${test} COMMAND Python3::Interpreter -m unittest ${test}
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(browser/${test} PROPERTIES
                         LABELS browser ENVIRONMENT "${test_environment}" TIMEOUT 600)
endforeach()
