seabattle_library(report seabattle_stats)
seabattle_embed(seabattle_report report_web_files ${CMAKE_CURRENT_SOURCE_DIR}/web)
