find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED CONFIG)

add_executable(segcircle_bench
  batch.cpp casts.cpp contest.cpp main.cpp stage_shares.cpp vector_peers.cpp verdicts.cpp)
target_include_directories(segcircle_bench PRIVATE .)
target_link_libraries(segcircle_bench PRIVATE segcircle::batch hwy::hwy)

# The casts again, as a CPU without fused multiply-add runs them.
add_executable(segcircle_bench_no_fma casts.cpp contest.cpp main.cpp ${SEGCIRCLE_SOURCES})
target_compile_definitions(segcircle_bench_no_fma PRIVATE SEGCIRCLE_NO_FMA)
add_dependencies(segcircle_bench segcircle_bench_no_fma)

foreach(bench IN ITEMS segcircle_bench segcircle_bench_no_fma)
  target_link_libraries(${bench} PRIVATE
    segcircle segcircle_cases segcircle_cgal benchmark::benchmark fmt::fmt)
  set_target_properties(${bench} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
