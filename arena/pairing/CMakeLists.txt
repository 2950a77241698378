seabattle_library(pairing seabattle_stats)
target_link_libraries(seabattle_pairing PRIVATE Boost::headers)
