set(cache $ENV{XDG_CACHE_HOME})
if(NOT cache)
    set(cache $ENV{HOME}/.cache)
endif()

# The system's Python has numpy and no Gymnasium. scripts/setup installs one that has both.
add_test(NAME python_sdk.environment COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/environment_test.py)
add_test(NAME python_sdk.gymnasium
    COMMAND ${cache}/seabattle/gymnasium/bin/python -B -W error ${CMAKE_CURRENT_SOURCE_DIR}/gymnasium_test.py)
set_tests_properties(python_sdk.environment python_sdk.gymnasium PROPERTIES
    TIMEOUT 600 ENVIRONMENT "SEABATTLE=$<TARGET_FILE:seabattle>;PYTHONPATH=${PROJECT_SOURCE_DIR}/bots/sdk/python")
