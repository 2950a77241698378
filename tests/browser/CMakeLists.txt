add_test(NAME browser COMMAND node --test --test-reporter=spec ${CMAKE_CURRENT_SOURCE_DIR}/report.test.mjs)
set_tests_properties(browser PROPERTIES TIMEOUT 600 ENVIRONMENT "SEABATTLE=$<TARGET_FILE:seabattle>")
