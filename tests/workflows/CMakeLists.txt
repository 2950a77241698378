seabattle_end_to_end_test(workflows BY_FILE)

# Never built: it shows the C++ starter to clang-tidy.
add_library(cpp_starter OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bots/starters/cpp/bot.cpp)
target_link_libraries(cpp_starter PRIVATE nlohmann_json::nlohmann_json)
