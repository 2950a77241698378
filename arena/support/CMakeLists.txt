seabattle_library(support seabattle_protocol fmt::fmt simdjson::simdjson PkgConfig::sodium)
if(SEABATTLE_SANITIZE)
    # Every reply goes through simdjson, which counts on inlining.
    target_compile_options(seabattle_support PRIVATE -O1)
endif()
