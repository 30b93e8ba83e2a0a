set(library ${PROJECT_SOURCE_DIR}/src/library)
add_compile_definitions(SEGCIRCLE_DETAIL_WEB SEGCIRCLE_NO_FMA)
include_directories(${library} ${library}/include ${library}/batch)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# At any other -O, Clang runs a wasm-opt that it finds, whose inlining adds a tenth to the download.
add_link_options(-O0 -nostartfiles LINKER:--no-entry,--strip-all,--compress-relocations)

# The download must be small, so only what runs for each call or each circle is compiled for speed.
# The kernel is one unit, in which the many instances of a template that compile alike become one.
add_library(segcircle_wasm_small OBJECT
  ${SEGCIRCLE_SOURCES} ${library}/batch/first_hit.cpp wasm/queries.cpp)
set_target_properties(segcircle_wasm_small PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(${library}/batch/first_hit.cpp wasm/queries.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Inlining the smallest helpers costs about 1 KB, and takes a tenth off the time of a move.
target_compile_options(segcircle_wasm_small PRIVATE
  -Oz "SHELL:-mllvm -inline-threshold=10" "SHELL:-Xclang -fmerge-functions")
target_compile_definitions(segcircle_wasm_small PRIVATE SEGCIRCLE_DETAIL_SMALL)

add_executable(segcircle_wasm wasm/fast_queries.cpp wasm/screen.cpp ${library}/batch/hits.cpp)
target_link_libraries(segcircle_wasm PRIVATE segcircle_wasm_small)
set_target_properties(segcircle_wasm PROPERTIES OUTPUT_NAME segcircle.wasm)
# Unless __wasm_call_ctors is exported, the linker wraps each export in start-up and exit code.
set(exports __wasm_call_ctors __heap_base address_of_numbers ask room_for_layer build_layer
  choose_scene clear_the_list bytes_listed meets_disk all_from batch_mark_hits batch_any_hit batch_first_hit)
list(TRANSFORM exports PREPEND LINKER:--export=)
# The deepest chain of calls, an exact impact on a capsule, takes about 330 KB of stack. With the
# stack first, an overflow would trap rather than corrupt.
target_link_options(segcircle_wasm PRIVATE LINKER:--stack-first,-z,stack-size=524288 ${exports})

add_executable(segcircle_page wasm/page.cpp)
target_include_directories(segcircle_page PRIVATE ..)
target_link_libraries(segcircle_page PRIVATE segcircle_wasm_small)
set_target_properties(segcircle_page PROPERTIES OUTPUT_NAME page.wasm)
set(exports __wasm_call_ctors address_of_numbers textbook_circle textbook_moving_circle textbook_wall
  textbook_arc textbook_bulge_arc add_wall add_peg textbook_move
  classify_ray nearest_on_ray crossings_of_ray cast_ray angle_of_ray)
list(TRANSFORM exports PREPEND LINKER:--export=)
target_link_options(segcircle_page PRIVATE LINKER:--stack-first,-z,stack-size=524288 ${exports})

add_executable(segcircle_describe wasm/describe.cpp)
set_target_properties(segcircle_describe PROPERTIES OUTPUT_NAME describe.wasm)
target_compile_options(segcircle_describe PRIVATE -O0)
target_link_options(segcircle_describe PRIVATE LINKER:--export=describe)

file(GLOB_RECURSE parts CONFIGURE_DEPENDS package/* page/* ${PROJECT_SOURCE_DIR}/reference/suite/*.csv
  ${PROJECT_SOURCE_DIR}/docs/recipes.md)
set(bundles ${PROJECT_BINARY_DIR}/segcircle.tgz ${PROJECT_BINARY_DIR}/index.html)
add_custom_command(OUTPUT ${bundles}
  DEPENDS segcircle_wasm segcircle_page segcircle_describe bundle.js ${parts}
  COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/bundle.js ${PROJECT_BINARY_DIR} ${PROJECT_VERSION}
  VERBATIM)
add_custom_target(segcircle_web DEPENDS ${bundles})
