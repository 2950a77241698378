find_package(Catch2 CONFIG REQUIRED)

# Optimising or instrumenting assertions triples their compile time and gains nothing. With the same flags in
# every preset, ccache compiles a test once.
set(CMAKE_CXX_FLAGS_RELEASE "")
if(SEABATTLE_SANITIZE)
    set(CMAKE_CXX_FLAGS_DEBUG "")
    # A simulation runs the same few lines a million times for its statistics, which a sanitizer adds nothing to.
    set(left_out "~[simulation]~[unsanitized]")
endif()

# What the asan and the tsan preset build.
add_custom_target(catch_tests)
add_custom_target(threaded_tests)

# Makes the sources of the current folder into the test program test_NAME, linked to the remaining arguments.
# With BY_FILE, each source is a test of its own, NAME.SOURCE, so that CTest can spread them over the cores.
# THREADED marks a program whose subject runs threads; ThreadSanitizer runs only those.
function(seabattle_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "BY_FILE;THREADED" "" "")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE seabattle_test_support ${arg_UNPARSED_ARGUMENTS})
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    if(arg_BY_FILE)
        set(tests "")
        foreach(source IN LISTS sources)
            cmake_path(GET source STEM stem)
            add_test(NAME ${name}.${stem} COMMAND test_${name} --filenames-as-tags "[#${stem}]${left_out}")
            list(APPEND tests ${name}.${stem})
        endforeach()
    else()
        add_test(NAME ${name} COMMAND test_${name} "~[.]${left_out}")
        set(tests ${name})
    endif()
    set_tests_properties(${tests} PROPERTIES TIMEOUT 600 LABELS catch FAIL_REGULAR_EXPRESSION "No tests ran")
    add_dependencies(catch_tests test_${name})
    if(arg_THREADED)
        set_property(TEST ${tests} APPEND PROPERTY LABELS threaded)
        add_dependencies(threaded_tests test_${name})
    endif()
endfunction()

# The same for tests that start the built programs.
function(seabattle_end_to_end_test name)
    seabattle_test(${name} ${ARGN})
    add_dependencies(test_${name} seabattle seabattle-bot)
endfunction()

seabattle_subfolders()
