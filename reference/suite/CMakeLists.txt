# <segcircle/gtest.hpp> carries the suite's leading columns, so a test needs no file to find.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/include)
string(REPEAT "[^,]*," 19 leading_columns)
foreach(precision IN ITEMS f64 f32)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS suite-${precision}.csv)
  file(STRINGS suite-${precision}.csv rows REGEX "^${precision}-")
  list(TRANSFORM rows REPLACE "^(${leading_columns}).*$" "\"\\1\",")
  list(JOIN rows "\n" rows)
  file(CONFIGURE OUTPUT ${generated}/segcircle/detail/suite_${precision}.inc CONTENT "@rows@\n" @ONLY)
endforeach()

add_library(segcircle_suite INTERFACE)
add_library(segcircle::suite ALIAS segcircle_suite)
target_include_directories(segcircle_suite INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${generated}>)
target_link_libraries(segcircle_suite INTERFACE segcircle)
set_target_properties(segcircle_suite PROPERTIES EXPORT_NAME suite)

if(SEGCIRCLE_INSTALL)
  install(TARGETS segcircle_suite EXPORT segcircle-targets)
  install(DIRECTORY include/ ${generated}/ TYPE INCLUDE)
  file(GLOB suites *.csv)
  install(FILES ${suites} DESTINATION ${CMAKE_INSTALL_DATADIR}/segcircle)
endif()
