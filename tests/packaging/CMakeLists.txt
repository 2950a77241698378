add_test(NAME installed_sdk COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test-sdk ${PROJECT_BINARY_DIR})
set_tests_properties(installed_sdk PROPERTIES
    ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}" RESOURCE_LOCK install)

add_test(NAME package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test-package ${PROJECT_BINARY_DIR})
set_tests_properties(package PROPERTIES RESOURCE_LOCK install)
if(NOT EXISTS /etc/debian_version)
    set_tests_properties(package PROPERTIES DISABLED ON)
endif()

# Never built: it shows those programs to clang-tidy.
add_library(released OBJECT EXCLUDE_FROM_ALL released/sweeper.cpp released/scatter.cpp)
target_link_libraries(released PRIVATE seabattle_sdk)
set_target_properties(released PROPERTIES UNITY_BUILD OFF)
