cmake_minimum_required(VERSION 3.25)
project(Sweeper LANGUAGES CXX)

find_package(SeaBattle 1 REQUIRED)
add_executable(sweeper sweeper.cpp)
target_link_libraries(sweeper PRIVATE SeaBattle::sdk)
