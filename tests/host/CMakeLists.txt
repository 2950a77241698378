seabattle_test(host seabattle_play)
