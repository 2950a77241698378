add_test(NAME layout COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/layout_test.py ${PROJECT_SOURCE_DIR}/scripts/linters/layout.py)
