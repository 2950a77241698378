seabattle_test(bots seabattle_levels seabattle_games)
add_dependencies(test_bots seabattle-bot)
