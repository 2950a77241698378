add_test(NAME installed_sdk COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test-sdk ${PROJECT_BINARY_DIR})
set_tests_properties(installed_sdk PROPERTIES
    ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}" RESOURCE_LOCK install)

add_test(NAME package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test-package ${PROJECT_BINARY_DIR})
set_tests_properties(package PROPERTIES RESOURCE_LOCK install)
if(NOT EXISTS /etc/debian_version)
    set_tests_properties(package PROPERTIES DISABLED ON)
endif()

# Never built: it shows the bot to clang-tidy.
add_library(sdk_bot OBJECT EXCLUDE_FROM_ALL sdk_bot/sweeper.cpp)
target_link_libraries(sdk_bot PRIVATE seabattle_sdk)
