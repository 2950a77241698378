file(GLOB scenes CONFIGURE_DEPENDS *.txt)
list(FILTER scenes EXCLUDE REGEX "CMakeLists")
add_test(NAME recorded COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/recorded.py $<TARGET_FILE:seabattle> ${scenes})
set_tests_properties(recorded PROPERTIES TIMEOUT 600)
