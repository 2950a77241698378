seabattle_library(cli seabattle_entry seabattle_play seabattle_report seabattle_inference)
target_link_libraries(seabattle_cli PRIVATE CLI11::CLI11)
seabattle_embed(seabattle_cli starter_files ${PROJECT_SOURCE_DIR}/bots/starters)
target_compile_definitions(seabattle_cli PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and this is the slowest folder to optimise.
target_compile_options(seabattle_cli PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(seabattle main.cpp)
target_link_libraries(seabattle PRIVATE seabattle_cli)
add_dependencies(seabattle seabattle-bot)
