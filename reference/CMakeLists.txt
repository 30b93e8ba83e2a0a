find_package(Boost 1.74 REQUIRED CONFIG)

add_compile_options(${segcircle_lightly_optimised} ${segcircle_with_boost})

# Boost stays behind a plain header, so users of the installed target do not need it.
add_library(segcircle_reference STATIC exact/arc_reference.cpp exact/reference.cpp exact/rounding.cpp)
add_library(segcircle::reference ALIAS segcircle_reference)
target_include_directories(segcircle_reference PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/library/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(segcircle_reference PRIVATE $<BUILD_INTERFACE:Boost::headers>)
target_compile_features(segcircle_reference PUBLIC cxx_std_17)
set_target_properties(segcircle_reference PROPERTIES
  EXPORT_NAME reference POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON)

if(SEGCIRCLE_INSTALL)
  install(TARGETS segcircle_reference EXPORT segcircle-targets)
  install(DIRECTORY include/ TYPE INCLUDE)
endif()

if(SEGCIRCLE_BUILD_PROGRAM)
  # What the program and the tests judge by. One unit reads Boost for all three.
  add_library(segcircle_fast_reference STATIC
    exact/bounce_rules.cpp exact/fast_reference.cpp exact/on_paper.cpp)
  set_target_properties(segcircle_fast_reference PROPERTIES UNITY_BUILD ON)
  target_include_directories(segcircle_fast_reference PUBLIC .)
  target_link_libraries(segcircle_fast_reference PUBLIC segcircle::reference PRIVATE Boost::headers)
  target_compile_features(segcircle_fast_reference PUBLIC cxx_std_20)
endif()
