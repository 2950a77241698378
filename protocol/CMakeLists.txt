seabattle_library(protocol fmt::fmt nlohmann_json::nlohmann_json simdjson::simdjson)
