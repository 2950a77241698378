# find_package(SeaBattle) gives SeaBattle::sdk, for bots in C++.
include(CMakeFindDependencyMacro)
find_dependency(nlohmann_json 3.11 CONFIG)
include(${CMAKE_CURRENT_LIST_DIR}/SeaBattleTargets.cmake)
