find_package(CLI11 REQUIRED)

add_executable(segcircle_program audit.cpp audit_options.cpp eval.cpp main.cpp query.cpp suite.cpp)
add_executable(segcircle::program ALIAS segcircle_program)
target_link_libraries(segcircle_program PRIVATE segcircle_audit CLI11::CLI11)
set_target_properties(segcircle_program PROPERTIES
  OUTPUT_NAME segcircle EXPORT_NAME program RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(SEGCIRCLE_INSTALL)
  install(TARGETS segcircle_program EXPORT segcircle-targets)
endif()
