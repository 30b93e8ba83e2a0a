find_package(Threads REQUIRED)
find_package(pugixml REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report.html.mustache)
file(READ report.html.mustache page)
file(CONFIGURE OUTPUT generated/report_template.hpp @ONLY
  CONTENT [[inline constexpr const char* report_template = R"page(@page@)page";]])

add_library(segcircle_audit STATIC
  advice.cpp audit.cpp baseline.cpp built_in_engine.cpp command_engine.cpp evidence.cpp
  file_cases.cpp gate.cpp generated_cases.cpp grades.cpp html_writer.cpp json_writer.cpp
  judge.cpp junit_writer.cpp pictures.cpp printing.cpp process.cpp protocol.cpp report.cpp
  shrink.cpp suite.cpp summary_writer.cpp tolerance.cpp trait.cpp ulp_map.cpp wording.cpp)
target_include_directories(segcircle_audit SYSTEM PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR}/generated ${MUSTACHE_INCLUDE_DIR})
target_link_libraries(segcircle_audit
  PUBLIC segcircle_cases segcircle_io PRIVATE segcircle_engines pugixml::pugixml Threads::Threads)
target_compile_definitions(segcircle_audit PUBLIC SEGCIRCLE_VERSION="${PROJECT_VERSION}")
