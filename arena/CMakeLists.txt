seabattle_subfolders()
