find_package(Threads REQUIRED)
find_package(pugixml REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS reporting/report.html.mustache)
file(READ reporting/report.html.mustache page)
file(CONFIGURE OUTPUT generated/report_template.hpp @ONLY
  CONTENT [[inline constexpr const char* report_template = R"page(@page@)page";]])

add_library(segcircle_audit STATIC
  audit.cpp report.cpp
  asking/file_cases.cpp asking/generated_cases.cpp asking/printing.cpp asking/suite.cpp
  running/built_in_engine.cpp running/command_engine.cpp running/process.cpp running/protocol.cpp
  judging/baseline.cpp judging/gate.cpp judging/gauge.cpp judging/grades.cpp judging/judge.cpp
  judging/numbers.cpp
  diagnosing/advice.cpp diagnosing/evidence.cpp diagnosing/findings.cpp diagnosing/safety.cpp
  diagnosing/shrink.cpp diagnosing/tolerance.cpp diagnosing/trait.cpp diagnosing/ulp_map.cpp
  reporting/html_writer.cpp reporting/json_writer.cpp reporting/junit_writer.cpp
  reporting/pictures.cpp reporting/replay.cpp reporting/screen.cpp reporting/summary_writer.cpp
  reporting/wording.cpp)
target_include_directories(segcircle_audit SYSTEM PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR}/generated ${MUSTACHE_INCLUDE_DIR})
target_link_libraries(segcircle_audit
  PUBLIC segcircle_answers PRIVATE segcircle_engines pugixml::pugixml Threads::Threads)
