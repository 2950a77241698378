add_executable(pipe_floor EXCLUDE_FROM_ALL pipe_floor.cpp)
set_target_properties(pipe_floor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_compile_options(pipe_floor PRIVATE -O2)
