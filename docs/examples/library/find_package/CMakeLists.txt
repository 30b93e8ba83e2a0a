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

foreach(name IN ITEMS arcs board bounce clearance impacts spheres)
  add_executable(${name} ../${name}.cpp)
  add_test(NAME ${name} COMMAND ${name})
  target_link_libraries(${name} PRIVATE segcircle::segcircle)
endforeach()
