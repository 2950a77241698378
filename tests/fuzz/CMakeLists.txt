seabattle_library(fuzz_targets seabattle_base)
target_compile_options(seabattle_fuzz_targets PRIVATE $<$<CONFIG:Release>:-O0>)
seabattle_subfolders()

# Built by scripts/fuzz, with clang.
foreach(name reply rules)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL main.cpp)
    target_compile_definitions(fuzz_${name} PRIVATE FUZZ_TARGET=fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE seabattle_fuzz_targets)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
