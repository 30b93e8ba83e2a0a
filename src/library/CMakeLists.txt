add_library(segcircle STATIC
  source/bounce.cpp source/boxes.cpp source/casts.cpp source/estimates.cpp source/exact.cpp
  source/exact_numbers.cpp source/order.cpp source/stages.cpp source/verdicts.cpp)
add_library(segcircle::segcircle ALIAS segcircle)
target_include_directories(segcircle PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(segcircle PUBLIC cxx_std_17)
set_target_properties(segcircle PROPERTIES POSITION_INDEPENDENT_CODE ON)

# For the tests and benchmarks that build the library in other ways.
get_target_property(sources segcircle SOURCES)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set(SEGCIRCLE_SOURCES ${sources} PARENT_SCOPE)

# The stages, for the tests and benchmarks that call them one by one.
add_library(segcircle_internals INTERFACE)
target_include_directories(segcircle_internals INTERFACE source)
target_link_libraries(segcircle_internals INTERFACE segcircle)

if(SEGCIRCLE_INSTALL)
  install(TARGETS segcircle EXPORT segcircle-targets)
  install(DIRECTORY include/ TYPE INCLUDE)
endif()

find_package(hwy 1.0.3 CONFIG QUIET)
if(hwy_FOUND)
  add_subdirectory(batch)
elseif(PROJECT_IS_TOP_LEVEL)
  message(STATUS "segcircle::batch is left out, as Highway was not found")
endif()
