cmake_minimum_required(VERSION 3.21)
project(example CXX)
enable_testing()

add_executable(example ../main.cpp)
add_test(NAME example COMMAND example)

find_package(segcircle REQUIRED)
target_link_libraries(example PRIVATE segcircle::segcircle)

if(TARGET segcircle::reference)
  add_executable(against_reference ../against_reference.cpp)
  add_test(NAME against_reference COMMAND against_reference)
  target_link_libraries(against_reference PRIVATE segcircle::segcircle segcircle::reference)
endif()

add_executable(bounce ../bounce.cpp)
add_test(NAME bounce COMMAND bounce)
target_link_libraries(bounce PRIVATE segcircle::segcircle)

add_executable(spheres ../spheres.cpp)
add_test(NAME spheres COMMAND spheres)
target_link_libraries(spheres PRIVATE segcircle::segcircle)
