seabattle_test(games seabattle_base)
