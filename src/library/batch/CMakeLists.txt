add_library(segcircle_batch STATIC first_hit.cpp hits.cpp refuse.cpp screen.cpp)
add_library(segcircle::batch ALIAS segcircle_batch)
target_include_directories(segcircle_batch PRIVATE .)
target_link_libraries(segcircle_batch PUBLIC segcircle PRIVATE hwy::hwy)
target_compile_features(segcircle_batch PUBLIC cxx_std_20)
# Vectors of no fixed size cannot be members of a struct.
target_compile_definitions(segcircle_batch PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
set_target_properties(segcircle_batch PROPERTIES EXPORT_NAME batch POSITION_INDEPENDENT_CODE ON)

if(SEGCIRCLE_BUILD_BATCH AND SEGCIRCLE_INSTALL)
  install(TARGETS segcircle_batch EXPORT segcircle-batch-targets)
endif()
