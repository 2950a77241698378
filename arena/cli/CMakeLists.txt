seabattle_library(cli seabattle_human seabattle_server)
target_link_libraries(seabattle_cli PRIVATE CLI11::CLI11)
# Nothing here is hot, and this is the slowest folder to optimise.
target_compile_options(seabattle_cli PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(seabattle main.cpp)
target_link_libraries(seabattle PRIVATE seabattle_cli)
seabattle_sanitize(seabattle cli)
add_dependencies(seabattle seabattle-bot)
