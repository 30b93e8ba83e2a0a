set(CMAKE_UNITY_BUILD OFF)
# The C libraries take its objects too, and must need no C++ runtime.
add_library(segcircle STATIC
  source/arcs.cpp source/cast_arrays.cpp source/plane.cpp source/space.cpp
  scenes/arrays.cpp scenes/building.cpp scenes/moves.cpp scenes/queries.cpp scenes/walks.cpp)
set_target_properties(segcircle PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(NOT MSVC)
  target_compile_options(segcircle PRIVATE -fno-exceptions)
endif()
add_library(segcircle::segcircle ALIAS segcircle)
target_include_directories(segcircle PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(segcircle PUBLIC cxx_std_17)

# For the tests and benchmarks that build the library in other ways.
get_target_property(sources segcircle SOURCES)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set(SEGCIRCLE_SOURCES ${sources} PARENT_SCOPE)

if(SEGCIRCLE_INSTALL)
  install(TARGETS segcircle EXPORT segcircle-targets)
  install(DIRECTORY include/ TYPE INCLUDE)
endif()

set(SEGCIRCLE_SINGLE_INCLUDE ${PROJECT_BINARY_DIR}/single_include)
set(SEGCIRCLE_SINGLE_INCLUDE ${SEGCIRCLE_SINGLE_INCLUDE} PARENT_SCOPE)
set(single_header ${SEGCIRCLE_SINGLE_INCLUDE}/segcircle/segcircle.hpp)
set(amalgamate ${PROJECT_SOURCE_DIR}/src/cmake/amalgamate.cmake)
file(GLOB_RECURSE parts CONFIGURE_DEPENDS include/*)
add_custom_command(OUTPUT ${single_header} DEPENDS ${amalgamate} ${parts} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${single_header} -DVERSION=${PROJECT_VERSION} -P ${amalgamate})
add_custom_target(segcircle_single_header DEPENDS ${single_header})
if(SEGCIRCLE_INSTALL)
  add_dependencies(segcircle segcircle_single_header)
  install(DIRECTORY ${SEGCIRCLE_SINGLE_INCLUDE} DESTINATION ${CMAKE_INSTALL_DATADIR}/segcircle)
endif()

if(NOT SEGCIRCLE_BUILD_WEB)
  add_subdirectory(c)
endif()

if(SEGCIRCLE_BUILD_BATCH)
  find_package(hwy 1.0.3 CONFIG REQUIRED)
  add_subdirectory(batch)
elseif(NOT PROJECT_IS_TOP_LEVEL)
  # A parent project may also ask for the batch just by linking it. Until it does, the batch is not
  # built, so a missing Highway is no error here.
  find_package(hwy 1.0.3 CONFIG QUIET)
  if(hwy_FOUND)
    add_subdirectory(batch EXCLUDE_FROM_ALL)
  else()
    message(STATUS "To link segcircle::batch, install Highway 1.0.3 or later")
  endif()
endif()
