set(library ${PROJECT_SOURCE_DIR}/src/library)
# The download must be small, so only what runs for each call or each circle is compiled for speed.
set(small ${SEGCIRCLE_SOURCES} ${library}/batch/first_hit.cpp ${library}/c/interface.cpp)
set_source_files_properties(${small} PROPERTIES COMPILE_OPTIONS "-Oz;-DSEGCIRCLE_DETAIL_SMALL")
add_executable(segcircle_wasm wasm/exports.cpp wasm/screen.cpp ${library}/batch/hits.cpp ${small})
target_compile_definitions(segcircle_wasm PRIVATE SEGCIRCLE_DETAIL_WEB SEGCIRCLE_NO_FMA)
target_include_directories(segcircle_wasm PRIVATE ${library}/include ${library}/batch)
target_compile_features(segcircle_wasm PRIVATE cxx_std_20)
set_target_properties(segcircle_wasm PROPERTIES
  OUTPUT_NAME segcircle.wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(exports __heap_base meets_disk all_from scene_mark_hits scene_any_hit scene_first_hit)
file(READ ${library}/include/segcircle/segcircle.h interface)
string(REGEX MATCHALL "segcircle_[a-z_]*\\(" functions "${interface}")
string(REPLACE "(" "" functions "${functions}")
list(APPEND exports ${functions})
list(TRANSFORM exports PREPEND LINKER:--export=)
# With the stack first, an overflow would trap rather than corrupt.
target_link_options(segcircle_wasm PRIVATE
  -nostartfiles LINKER:--no-entry,--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144 ${exports})

file(GLOB parts CONFIGURE_DEPENDS package/* page/*)
set(bundles ${PROJECT_BINARY_DIR}/segcircle.tgz ${PROJECT_BINARY_DIR}/index.html)
add_custom_command(OUTPUT ${bundles} DEPENDS segcircle_wasm bundle.js ${parts} VERBATIM
  COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/bundle.js ${PROJECT_BINARY_DIR} ${PROJECT_VERSION})
add_custom_target(segcircle_web DEPENDS ${bundles})
