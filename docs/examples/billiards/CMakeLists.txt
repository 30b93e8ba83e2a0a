cmake_minimum_required(VERSION 3.21)
project(billiards CXX)
enable_testing()

find_package(segcircle REQUIRED)
add_executable(billiards billiards.cpp)
target_link_libraries(billiards PRIVATE segcircle::segcircle)
add_test(NAME billiards COMMAND billiards 200)
