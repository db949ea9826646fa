# These need pdflatex, so `./run check` runs them and `./run test` leaves their label out.
add_test(NAME paper/test_paper.py
         COMMAND Python3::Interpreter -m unittest test_paper.py
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(paper/test_paper.py PROPERTIES
                     LABELS slow ENVIRONMENT "${test_environment}" TIMEOUT 600)
