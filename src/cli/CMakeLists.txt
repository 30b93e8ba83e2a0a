find_package(CLI11 REQUIRED)
find_package(pugixml REQUIRED)

add_library(segcircle_cli OBJECT audit.cpp audit_options.cpp eval.cpp main.cpp query.cpp suite.cpp)
target_link_libraries(segcircle_cli PUBLIC segcircle_audit PRIVATE CLI11::CLI11)

add_executable(segcircle_program)
add_executable(segcircle::program ALIAS segcircle_program)
target_link_libraries(segcircle_program PRIVATE segcircle_cli segcircle_audit pugixml::pugixml)
set_target_properties(segcircle_program PROPERTIES
  OUTPUT_NAME segcircle EXPORT_NAME program RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The same objects as one file, which needs no shared library. `./run dist` builds it.
find_library(PUGIXML_ARCHIVE libpugixml.a)
if(PUGIXML_ARCHIVE)
  add_executable(segcircle_standalone EXCLUDE_FROM_ALL)
  target_link_libraries(segcircle_standalone PRIVATE segcircle_cli segcircle_audit ${PUGIXML_ARCHIVE})
  target_link_options(segcircle_standalone PRIVATE -static -s)
  set_target_properties(segcircle_standalone PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

if(SEGCIRCLE_INSTALL)
  install(TARGETS segcircle_program EXPORT segcircle-targets)
endif()
