seabattle_library(levels seabattle_sdk seabattle_skill)

add_executable(seabattle-bot main.cpp)
target_link_libraries(seabattle-bot PRIVATE seabattle_levels)
seabattle_sanitize(seabattle-bot levels)
target_compile_definitions(seabattle-bot PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")

# Without lanes a bot starts again for every match, and loading shared libraries would be most of its start-up.
if(NOT SEABATTLE_SANITIZE)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -static SEABATTLE_LINKS_STATICALLY)
    if(SEABATTLE_LINKS_STATICALLY)
        target_link_options(seabattle-bot PRIVATE -static LINKER:--gc-sections)
    endif()
endif()
