seabattle_test(host seabattle_host)
