# Built by scripts/soak.
add_executable(random_rules EXCLUDE_FROM_ALL main.cpp ../support/random_rules.cpp)
target_link_libraries(random_rules PRIVATE seabattle_protocol)
set_target_properties(random_rules PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
