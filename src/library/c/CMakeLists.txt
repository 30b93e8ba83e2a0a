# Each compiles these itself, since Xcode cannot link a library that has only object files.
set(sources arcs.cpp plane.cpp space.cpp $<TARGET_OBJECTS:segcircle>)
add_library(segcircle_c SHARED ${sources})
set_target_properties(segcircle_c PROPERTIES
  SOVERSION 1 VERSION 1.0.0 WINDOWS_EXPORT_ALL_SYMBOLS ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_library(segcircle_c_static STATIC ${sources})
if(UNIX)
  set_target_properties(segcircle_c_static PROPERTIES OUTPUT_NAME segcircle_c)
  target_link_libraries(segcircle_c_static INTERFACE m)
endif()
if(UNIX AND NOT APPLE)
  target_link_options(segcircle_c PRIVATE
    LINKER:--as-needed LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

foreach(name IN ITEMS c c_static)
  add_library(segcircle::${name} ALIAS segcircle_${name})
  set_target_properties(segcircle_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_features(segcircle_${name} PRIVATE cxx_std_17)
  if(NOT MSVC)
    target_compile_options(segcircle_${name} PRIVATE -fno-exceptions)
  endif()
  target_include_directories(segcircle_${name} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/../include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

if(SEGCIRCLE_INSTALL)
  install(TARGETS segcircle_c segcircle_c_static EXPORT segcircle-targets)
  # Relative paths keep it true wherever it is installed.
  file(RELATIVE_PATH to_includes
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(segcircle.pc.in segcircle.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/segcircle.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
else()
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
