cmake_minimum_required(VERSION 3.21)
project(planner CXX)
enable_testing()

add_executable(planner planner.cpp)
add_test(NAME planner COMMAND planner)

find_package(segcircle REQUIRED COMPONENTS batch)
target_link_libraries(planner PRIVATE segcircle::batch)

# A scene alone needs no Highway.
foreach(name IN ITEMS planner corner lidar walk)
  add_executable(plain_${name} ${name}.cpp)
  add_test(NAME plain_${name} COMMAND plain_${name})
  target_compile_features(plain_${name} PRIVATE cxx_std_20)
  target_link_libraries(plain_${name} PRIVATE segcircle::segcircle)
endforeach()
