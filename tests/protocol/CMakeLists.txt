seabattle_test(protocol)
