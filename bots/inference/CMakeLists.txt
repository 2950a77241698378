seabattle_library(inference seabattle_protocol)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64")
    # Bitboards need the population count instruction, which every x86-64 processor since 2008 has.
    target_compile_options(seabattle_inference PUBLIC -mpopcnt)
endif()
