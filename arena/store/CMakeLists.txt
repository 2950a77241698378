seabattle_library(store seabattle_games SQLite::SQLite3)
