cmake_minimum_required(VERSION 3.21)
project(example CXX)
enable_testing()

add_executable(example ../main.cpp)
add_test(NAME example COMMAND example)

set(SEGCIRCLE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/../../../.. CACHE PATH "Your copy of segcircle")
add_subdirectory(${SEGCIRCLE_DIRECTORY} segcircle)
target_link_libraries(example PRIVATE segcircle::segcircle)
