seabattle_test(stats seabattle_stats)
