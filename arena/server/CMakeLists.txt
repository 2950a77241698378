seabattle_library(server seabattle_service)
target_link_libraries(seabattle_server PRIVATE Boost::url)
target_compile_options(seabattle_server PRIVATE $<$<CONFIG:Release>:-O1>)
# Beast takes as long to compile as all the rest, and this file seldom changes.
set_source_files_properties(http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(SEABATTLE_SANITIZE STREQUAL "thread")
    # The sanitizer ignores Asio's fences, which can hide no race.
    target_compile_options(seabattle_server PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
endif()
