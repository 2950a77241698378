seabattle_library(support seabattle_protocol fmt::fmt simdjson::simdjson PkgConfig::sodium)
