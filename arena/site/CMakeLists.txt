seabattle_library(site seabattle_tools)
target_link_libraries(seabattle_site PRIVATE Boost::url)
seabattle_embed_web(seabattle_site site_web_files site.html site.js site.css)
# Beast takes as long to compile as all the rest, and this file seldom changes.
set_source_files_properties(http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(SEABATTLE_SANITIZE STREQUAL "thread")
    # The sanitizer ignores Asio's fences, which can hide no race.
    target_compile_options(seabattle_site PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
endif()
