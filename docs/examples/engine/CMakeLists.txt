cmake_minimum_required(VERSION 3.21)
project(my_engine CXX)
enable_testing()

add_executable(adapter ../adapters/adapter.cpp)

find_package(segcircle REQUIRED)
segcircle_add_audit(circle_audit COMMAND adapter OPTIONS --range 1e-6:1e6 --allow-ulps 16)

find_package(GTest REQUIRED)
add_executable(engine_test engine_test.cpp)
target_link_libraries(engine_test PRIVATE segcircle::suite GTest::gtest_main)
add_test(NAME engine_test COMMAND engine_test)
