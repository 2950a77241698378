# seabattle-tune makes the weights in bots/shooters/weights/, as docs/levels.md describes. It is not installed.
seabattle_library(training seabattle_shooters seabattle_games)
set_target_properties(seabattle_training PROPERTIES EXCLUDE_FROM_ALL ON)
add_executable(seabattle-tune EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(seabattle-tune PRIVATE seabattle_training Eigen3::Eigen)
