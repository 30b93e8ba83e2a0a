find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_executable(faulty_engine audit/faulty_engine.cpp)
target_link_libraries(faulty_engine PRIVATE segcircle)
set_target_properties(faulty_engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(segcircle_tests
  support/for_all.cpp support/sandbox.cpp support/table.cpp
  library/agreement_test.cpp library/arithmetic_test.cpp library/invariance_test.cpp
  library/bounce_test.cpp library/casts_test.cpp library/numbers_test.cpp
  library/reported_test.cpp library/stages_test.cpp library/verdicts_test.cpp
  reference/families_test.cpp reference/reference_test.cpp
  io/case_files_test.cpp io/numbers_test.cpp
  program/docs_test.cpp program/eval_test.cpp program/query_test.cpp
  audit/breakdowns_test.cpp audit/gate_test.cpp audit/judging_test.cpp audit/reports_test.cpp
  audit/suite_test.cpp)
target_include_directories(segcircle_tests PRIVATE .)
target_link_libraries(segcircle_tests PRIVATE
  segcircle_audit segcircle_internals segcircle::suite rapidcheck GTest::gmock_main)
target_compile_definitions(segcircle_tests PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}")
# The tests' own code need not be fast, and compiles in half the time.
target_compile_options(segcircle_tests PRIVATE -O1)
add_dependencies(segcircle_tests segcircle_program faulty_engine)
gtest_discover_tests(segcircle_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)

# The library as compilers without GNU extensions build it.
add_executable(portable_tests support/for_all.cpp library/stages_test.cpp
  library/numbers_test.cpp ${SEGCIRCLE_SOURCES})
target_include_directories(portable_tests PRIVATE .)
target_link_libraries(portable_tests PRIVATE
  segcircle_audit segcircle_internals rapidcheck GTest::gmock_main)
target_compile_definitions(portable_tests PRIVATE SEGCIRCLE_PORTABLE)
add_test(NAME Portable COMMAND portable_tests --gtest_filter=*Stage*:*TwinsBits*:Estimates*)

foreach(way IN ITEMS library/find_package library/add_subdirectory library/fetch_content engine)
  add_test(NAME Package.${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh
    ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
endforeach()
