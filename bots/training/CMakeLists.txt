# The programs that make and attack expert's weights, as docs/expert.md describes. None is installed.
seabattle_library(training seabattle_shooters seabattle_placers seabattle_games)
set_target_properties(seabattle_training PROPERTIES EXCLUDE_FROM_ALL ON)
seabattle_subfolders()
