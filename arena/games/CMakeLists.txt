seabattle_library(games seabattle_support)
file(GLOB game_sources CONFIGURE_DEPENDS */*.cpp)
target_sources(seabattle_games PRIVATE ${game_sources})
