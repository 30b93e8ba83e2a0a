cmake_minimum_required(VERSION 3.21)
project(planner CXX)
enable_testing()

add_executable(planner planner.cpp)
add_test(NAME planner COMMAND planner)

find_package(segcircle REQUIRED COMPONENTS batch)
target_link_libraries(planner PRIVATE segcircle::batch)

# The same without Highway.
add_executable(plain_planner planner.cpp)
add_test(NAME plain_planner COMMAND plain_planner)
target_compile_features(plain_planner PRIVATE cxx_std_20)
target_link_libraries(plain_planner PRIVATE segcircle::segcircle)
