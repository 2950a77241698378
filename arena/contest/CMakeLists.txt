seabattle_library(contest seabattle_intake)
# Only for all_formats(), which the catalogue defines.
target_link_libraries(seabattle_contest INTERFACE seabattle_formats)
