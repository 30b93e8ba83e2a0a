find_package(benchmark REQUIRED)
find_package(Boost REQUIRED CONFIG)
find_package(box2d REQUIRED)
# `./run bench` fetches Embree 4 into build/embree, where it can. Debian 12 has version 3.
find_library(EMBREE_LIBRARY NAMES embree4 embree3 HINTS ${PROJECT_SOURCE_DIR}/build/embree/lib REQUIRED)
cmake_path(GET EMBREE_LIBRARY PARENT_PATH embree_folder)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED CONFIG)

add_executable(segcircle_bench
  arcs.cpp batch.cpp calling.cpp casts.cpp contest.cpp hard_scenes.cpp impacts.cpp main.cpp moves.cpp scene_peers.cpp
  recipes.cpp scenes.cpp stage_shares.cpp vector_peers.cpp verdicts.cpp)
target_include_directories(segcircle_bench PRIVATE .)
target_link_libraries(segcircle_bench PRIVATE segcircle::batch segcircle::c_static hwy::hwy box2d::box2d
  Boost::headers ${EMBREE_LIBRARY})
target_compile_definitions(segcircle_bench PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
if(EMBREE_LIBRARY MATCHES embree4)
  target_include_directories(segcircle_bench SYSTEM PRIVATE ${embree_folder}/../include)
  # It brings its own, newer C++ runtime, which the linker does not look at.
  target_link_options(segcircle_bench PRIVATE LINKER:--allow-shlib-undefined)
endif()
# Boost 1.74 steps an enum out of its range, which Clang 19 refuses by default.
target_compile_options(segcircle_bench PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-enum-constexpr-conversion>)

foreach(compiler IN ITEMS g++ clang++-19)
  foreach(flags IN ITEMS -O2 -O3 "-O3 -march=native")
    string(MAKE_C_IDENTIFIER "callers ${compiler}${flags}" object)
    string(REGEX REPLACE "-[0-9]+$" "" name "${compiler}")
    separate_arguments(words UNIX_COMMAND "${flags}")
    list(GET words -1 last)
    add_custom_command(OUTPUT ${object}.o DEPENDS callers.cpp DEPFILE ${object}.d VERBATIM
      COMMAND ${compiler} -std=c++17 ${words} "-DBUILD=\"${name} `${last}`\"" -MD -MF ${object}.d
        -I${PROJECT_SOURCE_DIR}/src/library/include -I${PROJECT_SOURCE_DIR}/src
        -c ${CMAKE_CURRENT_SOURCE_DIR}/callers.cpp
        -o ${object}.o)
    target_sources(segcircle_bench PRIVATE ${object}.o)
  endforeach()
endforeach()

# The casts again, as a CPU without fused multiply-add runs them.
add_executable(segcircle_bench_no_fma casts.cpp contest.cpp main.cpp
  ${PROJECT_SOURCE_DIR}/src/library/source/plane.cpp)
target_compile_definitions(segcircle_bench_no_fma PRIVATE SEGCIRCLE_NO_FMA)
add_dependencies(segcircle_bench segcircle_bench_no_fma)

foreach(bench IN ITEMS segcircle_bench segcircle_bench_no_fma)
  target_link_libraries(${bench} PRIVATE
    segcircle segcircle_cases segcircle_cgal benchmark::benchmark fmt::fmt)
  target_include_directories(${bench} PRIVATE ..)
  set_target_properties(${bench} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
