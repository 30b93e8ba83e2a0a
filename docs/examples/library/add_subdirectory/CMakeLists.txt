cmake_minimum_required(VERSION 3.21)
project(example CXX)
enable_testing()

add_executable(example ../main.cpp)
add_test(NAME example COMMAND example)

add_subdirectory(${SEGCIRCLE_DIRECTORY} segcircle)
target_link_libraries(example PRIVATE segcircle::segcircle)
