add_library(segcircle_engines INTERFACE)
target_include_directories(segcircle_engines INTERFACE .. ${PROJECT_SOURCE_DIR}/reference)
target_link_libraries(segcircle_engines INTERFACE segcircle)

if(SEGCIRCLE_BUILD_BENCHMARKS OR SEGCIRCLE_BUILD_SURVEY)
  set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE TRUE)
  find_package(CGAL REQUIRED)
  # CGAL asks for -frounding-math. It stays private, so that it slows no other contender.
  add_library(segcircle_cgal STATIC cgal.cpp $<$<BOOL:${SEGCIRCLE_BUILD_BENCHMARKS}>:cgal_crossings.cpp>)
  target_link_libraries(segcircle_cgal PUBLIC segcircle_engines PRIVATE CGAL::CGAL)
endif()
if(SEGCIRCLE_BUILD_SURVEY)
  add_subdirectory(survey)
endif()
