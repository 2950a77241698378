# A release build compiles each library as one file. Most of a compiler's time goes on the headers that the
# folders share, so there are few libraries. scripts/linters/layout.py says which folder may use which.

seabattle_library(base FOLDERS support games games/* model analysis LINK seabattle_protocol fmt::fmt Boost::headers)
target_link_libraries(seabattle_base PRIVATE seabattle_inference ICU::i18n ICU::uc PkgConfig::sodium)

seabattle_library(stats FOLDERS stats LINK seabattle_base)
target_link_libraries(seabattle_stats PRIVATE Eigen3::Eigen)

seabattle_library(play FOLDERS store host matches LINK seabattle_base Threads::Threads)
target_link_libraries(seabattle_play PRIVATE PkgConfig::seccomp SQLiteCpp)
if(TARGET Boost::process)
    target_link_libraries(seabattle_play PRIVATE Boost::process)
else()
    target_compile_definitions(seabattle_play PRIVATE BOOST_PROCESS_USE_STD_FS)
endif()

seabattle_library(contest FOLDERS report intake roster roster/sites contest formats formats/*
                  LINK seabattle_play seabattle_stats seabattle_skill)
target_link_libraries(seabattle_contest PRIVATE PkgConfig::archive PkgConfig::magic PkgConfig::xlsxwriter PkgConfig::yaml
                      Boost::url pugixml::pugixml ${CSV_LIBRARY})
target_compile_definitions(seabattle_contest PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")
seabattle_embed(seabattle_contest starter_files ${PROJECT_SOURCE_DIR}/bots/starters)
seabattle_embed(seabattle_contest python_package_files ${PROJECT_SOURCE_DIR}/bots/sdk/python/seabattle)
seabattle_embed_web(seabattle_contest report page.html report.js report.css plain.css)

seabattle_library(commands FOLDERS tools/* site site/* cli LINK seabattle_contest seabattle_sdk)
target_link_libraries(seabattle_commands PRIVATE Boost::url CLI11::CLI11 PkgConfig::edit PkgConfig::md4c)
seabattle_embed_web(seabattle_commands site site.html site.js site.css play.html play.js play.css)
seabattle_embed(seabattle_commands manual_files ${PROJECT_SOURCE_DIR}/docs)
# Beast takes long to compile, and shares little with the rest.
set_source_files_properties(site/http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(SEABATTLE_SANITIZE STREQUAL "thread")
    # The sanitizer ignores Asio's fences, which can hide no race.
    target_compile_options(seabattle_commands PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
endif()

# Of a template that several libraries have, the linker takes the first copy, so the best optimised come first.
add_executable(seabattle cli/main.cpp $<TARGET_OBJECTS:seabattle_base> $<TARGET_OBJECTS:seabattle_play>
               $<TARGET_OBJECTS:seabattle_stats> $<TARGET_OBJECTS:seabattle_contest>)
target_link_libraries(seabattle PRIVATE seabattle_commands)
seabattle_sanitize(seabattle commands)
add_dependencies(seabattle seabattle-bot)
