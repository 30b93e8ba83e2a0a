find_package(Boost 1.74 REQUIRED CONFIG)

add_compile_options(${segcircle_lightly_optimised} ${segcircle_with_boost})

# Boost stays behind a plain header, so users of the installed target do not need it.
add_library(segcircle_reference STATIC exact/reference.cpp exact/rounding.cpp)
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
  add_library(segcircle_cases STATIC
    cases/case.cpp cases/circle_families.cpp cases/edge_cases.cpp cases/make_case.cpp
    cases/pair_families.cpp cases/simpler.cpp cases/sphere_families.cpp cases/wall_families.cpp
    exact/bounce_rules.cpp exact/on_paper.cpp exact/twin.cpp)
  # One unit reads Boost for all three.
  set_target_properties(segcircle_cases PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  set_source_files_properties(exact/bounce_rules.cpp exact/on_paper.cpp exact/twin.cpp
    PROPERTIES UNITY_GROUP exact)
  target_include_directories(segcircle_cases PUBLIC .)
  target_link_libraries(segcircle_cases PUBLIC segcircle::reference PRIVATE Boost::headers)
  target_compile_features(segcircle_cases PUBLIC cxx_std_20)
endif()
