seabattle_library(levels seabattle_sdk seabattle_shooters seabattle_placers)

add_executable(seabattle-bot main.cpp)
target_link_libraries(seabattle-bot PRIVATE seabattle_levels)
target_compile_definitions(seabattle-bot PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")
# A bot starts again for every match, so each library that it need not load counts.
target_link_options(seabattle-bot PRIVATE LINKER:--as-needed)
