cmake_minimum_required(VERSION 3.21)
project(example CXX)
enable_testing()

add_executable(example ../main.cpp)
add_test(NAME example COMMAND example)

set(SEGCIRCLE_URL ${CMAKE_CURRENT_SOURCE_DIR}/../../../.. CACHE STRING "Where git finds segcircle")
include(FetchContent)
FetchContent_Declare(segcircle GIT_REPOSITORY ${SEGCIRCLE_URL} GIT_TAG main)
FetchContent_MakeAvailable(segcircle)
target_link_libraries(example PRIVATE segcircle::segcircle)
