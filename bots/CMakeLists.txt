if(SEABATTLE_SANITIZE)
    # The sanitizer presets do not optimise, but the bots' search would then overrun its clock.
    add_compile_options(-O1)
endif()
seabattle_subfolders()
