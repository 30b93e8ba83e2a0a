cmake_minimum_required(VERSION 3.21)
project(planner CXX)
enable_testing()

find_package(Boost REQUIRED CONFIG)
add_executable(planner planner.cpp)
add_test(NAME planner COMMAND planner)
target_compile_definitions(planner PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
# Boost 1.74 needs this under Clang 16 to 19.
target_compile_options(planner PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-enum-constexpr-conversion>)
target_link_libraries(planner PRIVATE Boost::headers)

find_package(segcircle REQUIRED COMPONENTS batch)
target_link_libraries(planner PRIVATE segcircle::batch)
