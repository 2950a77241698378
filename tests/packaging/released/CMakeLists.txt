# Programs written from the manual of version 1.0 of the SDK. They must build unchanged against every later one.
cmake_minimum_required(VERSION 3.25)
project(Released LANGUAGES CXX)

find_package(SeaBattle 1 REQUIRED)
foreach(program sweeper scatter)
    add_executable(${program} ${program}.cpp)
    target_link_libraries(${program} PRIVATE SeaBattle::sdk)
endforeach()
# Without this the linker would drop an unused library, and the test could not see that one was asked for.
target_link_options(sweeper PRIVATE LINKER:--no-as-needed)
