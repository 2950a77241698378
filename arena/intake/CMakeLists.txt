seabattle_library(intake seabattle_matches seabattle_report)
target_link_libraries(seabattle_intake PRIVATE PkgConfig::archive PkgConfig::magic)
target_compile_definitions(seabattle_intake PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")
seabattle_embed(seabattle_intake starter_files ${PROJECT_SOURCE_DIR}/bots/starters)
