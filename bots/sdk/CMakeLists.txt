seabattle_library(sdk seabattle_protocol)
# Boost.JSON is compiled in. simdjson parses faster, but loading it for each match costs more than that saves.
target_link_libraries(seabattle_sdk PRIVATE $<BUILD_INTERFACE:Boost::headers>)
