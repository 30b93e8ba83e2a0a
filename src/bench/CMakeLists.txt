find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)

add_executable(segcircle_bench contest.cpp main.cpp stage_shares.cpp verdicts.cpp)
target_link_libraries(segcircle_bench PRIVATE
  segcircle_internals segcircle_cases segcircle_cgal benchmark::benchmark fmt::fmt)
set_target_properties(segcircle_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
