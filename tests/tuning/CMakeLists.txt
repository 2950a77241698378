# Not a test: it makes the weights in bots/shooters/weights/, as docs/levels.md describes.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(seabattle-tune EXCLUDE_FROM_ALL ${sources})
target_link_libraries(seabattle-tune PRIVATE seabattle_shooters seabattle_games Eigen3::Eigen)
