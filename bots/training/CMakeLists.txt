# The programs that make and attack expert's weights, as docs/internals/expert.md describes. None is installed.
seabattle_library(training seabattle_shooters seabattle_placers seabattle_base)
set_target_properties(seabattle_training PROPERTIES EXCLUDE_FROM_ALL ON)
seabattle_subfolders()
