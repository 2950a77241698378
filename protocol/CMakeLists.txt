seabattle_library(protocol nlohmann_json::nlohmann_json)
# Compiled in, so that a bot has no shared library to link or load for them.
target_link_libraries(seabattle_protocol PRIVATE
    $<BUILD_INTERFACE:fmt::fmt-header-only> $<BUILD_INTERFACE:Boost::headers>)
# An object of its own, which the linker takes only if it is needed: it holds all of Boost.JSON.
set_source_files_properties(value.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT SEABATTLE_SANITIZE MATCHES address)
    # A quarter of a quick move is spent in the parser's many small functions.
    set_source_files_properties(value.cpp PROPERTIES COMPILE_OPTIONS "-O3;-finline-limit=2000")
endif()
