seabattle_library(service seabattle_intake seabattle_report)
seabattle_embed(seabattle_service starter_files ${PROJECT_SOURCE_DIR}/bots/starters)
target_compile_definitions(seabattle_service PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and it is slow to optimise.
target_compile_options(seabattle_service PRIVATE $<$<CONFIG:Release>:-O1>)
