find_package(Catch2 CONFIG REQUIRED)

# Makes the sources of the current folder into the test program test_NAME, linked to the remaining arguments.
function(seabattle_test name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE seabattle_test_support ${ARGN})
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    # Optimising or instrumenting assertions triples their compile time and gains nothing.
    target_compile_options(test_${name} PRIVATE -O0 -fno-sanitize=all)
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1200)
endfunction()

# The same for tests that start the built programs. The sanitizer presets build and run only these.
add_custom_target(end_to_end_tests)
function(seabattle_end_to_end_test name)
    seabattle_test(${name} ${ARGN})
    add_dependencies(test_${name} seabattle seabattle-bot)
    add_dependencies(end_to_end_tests test_${name})
    set_tests_properties(${name} PROPERTIES LABELS end-to-end)
endfunction()

seabattle_subfolders()
