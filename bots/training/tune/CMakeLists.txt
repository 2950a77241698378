add_executable(seabattle-tune EXCLUDE_FROM_ALL luck.cpp main.cpp trial.cpp)
target_link_libraries(seabattle-tune PRIVATE seabattle_training seabattle_base Eigen3::Eigen)
