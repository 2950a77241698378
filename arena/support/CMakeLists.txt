seabattle_library(support seabattle_protocol PkgConfig::sodium)
