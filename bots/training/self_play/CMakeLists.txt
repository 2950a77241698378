seabattle_library(self_play seabattle_training Eigen3::Eigen)
add_executable(seabattle-self-play main.cpp)
target_link_libraries(seabattle-self-play PRIVATE seabattle_self_play)
set_target_properties(seabattle_self_play seabattle-self-play PROPERTIES EXCLUDE_FROM_ALL ON)
