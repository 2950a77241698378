seabattle_library(protocol nlohmann_json::nlohmann_json)
# Compiled in, so that a bot has no shared library to load for it.
target_link_libraries(seabattle_protocol PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only>)
