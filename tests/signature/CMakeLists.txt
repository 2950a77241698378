add_test(NAME signature
         COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/signature.py $<TARGET_FILE:seabattle>
                 ${CMAKE_CURRENT_SOURCE_DIR}/expected.txt)
set_tests_properties(signature PROPERTIES TIMEOUT 600 ENVIRONMENT "SEABATTLE_HOME=${CMAKE_CURRENT_BINARY_DIR}/store")
