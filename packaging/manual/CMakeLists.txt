add_executable(write_manual main.cpp man_page.cpp completion.cpp)
target_link_libraries(write_manual PRIVATE seabattle_commands)
target_compile_options(write_manual PRIVATE -O0)
set_target_properties(write_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_custom_command(
    OUTPUT seabattle.1.gz seabattle.bash
    COMMAND write_manual seabattle.1 seabattle.bash
    COMMAND gzip -9nf seabattle.1
    DEPENDS write_manual
    VERBATIM)
add_custom_target(manual ALL DEPENDS seabattle.1.gz seabattle.bash)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/seabattle.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/seabattle.bash
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME seabattle)
