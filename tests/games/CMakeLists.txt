seabattle_test(games seabattle_games)
