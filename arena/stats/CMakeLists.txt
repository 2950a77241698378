seabattle_library(stats seabattle_store)
target_link_libraries(seabattle_stats PRIVATE Boost::headers Eigen3::Eigen)
