seabattle_library(intake seabattle_tournament)
target_link_libraries(seabattle_intake PRIVATE PkgConfig::archive PkgConfig::magic)
