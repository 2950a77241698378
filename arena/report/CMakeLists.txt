seabattle_library(report seabattle_analysis seabattle_stats)
target_link_libraries(seabattle_report PRIVATE PkgConfig::xlsxwriter)
seabattle_embed_web(seabattle_report report_web_files page.html report.js report.css plain.css)
