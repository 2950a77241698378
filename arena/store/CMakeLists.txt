seabattle_library(store seabattle_games SQLite3::SQLite3)
