set(library ${PROJECT_SOURCE_DIR}/src/library)
add_compile_definitions(SEGCIRCLE_DETAIL_WEB SEGCIRCLE_NO_FMA)
include_directories(${library}/include ${library}/batch)

# The download must be small, so only what runs for each call or each circle is compiled for speed.
# The rest is one unit, in which the many instances of a template that compile alike become one.
add_library(segcircle_wasm_small OBJECT
  ${SEGCIRCLE_SOURCES} ${library}/batch/first_hit.cpp ${library}/c/interface.cpp
  ${library}/c/scenes.cpp)
set_target_properties(segcircle_wasm_small PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(segcircle_wasm_small PRIVATE -Oz "SHELL:-Xclang -fmerge-functions")
target_compile_definitions(segcircle_wasm_small PRIVATE SEGCIRCLE_DETAIL_SMALL)
target_compile_features(segcircle_wasm_small PUBLIC cxx_std_20)

add_executable(segcircle_wasm wasm/exports.cpp wasm/screen.cpp ${library}/batch/hits.cpp)
target_link_libraries(segcircle_wasm PRIVATE segcircle_wasm_small)
set_target_properties(segcircle_wasm PROPERTIES
  OUTPUT_NAME segcircle.wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(exports __heap_base meets_disk all_from batch_mark_hits batch_any_hit batch_first_hit
  scene_in scene_size)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${library}/include/segcircle/segcircle.h)
file(READ ${library}/include/segcircle/segcircle.h interface)
string(REGEX MATCHALL "segcircle_[a-z_]*\\(" functions "${interface}")
string(REPLACE "(" "" functions "${functions}")
list(REMOVE_ITEM functions segcircle_scene_new segcircle_scene_free)  # There is no malloc.
list(APPEND exports ${functions})
list(TRANSFORM exports PREPEND LINKER:--export=)
# With the stack first, an overflow would trap rather than corrupt.
target_link_options(segcircle_wasm PRIVATE
  -nostartfiles LINKER:--no-entry,--strip-all,--compress-relocations,--stack-first,-z,stack-size=524288 ${exports})

file(GLOB parts CONFIGURE_DEPENDS package/* page/* ${PROJECT_SOURCE_DIR}/reference/suite/*.csv)
set(bundles ${PROJECT_BINARY_DIR}/segcircle.tgz ${PROJECT_BINARY_DIR}/index.html)
add_custom_command(OUTPUT ${bundles} DEPENDS segcircle_wasm bundle.js ${parts} VERBATIM
  COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/bundle.js ${PROJECT_BINARY_DIR} ${PROJECT_VERSION})
add_custom_target(segcircle_web DEPENDS ${bundles})
