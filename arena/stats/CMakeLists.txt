seabattle_library(stats seabattle_analysis seabattle_model)
target_link_libraries(seabattle_stats PRIVATE Boost::headers Eigen3::Eigen)
