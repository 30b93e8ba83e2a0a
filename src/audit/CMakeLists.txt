find_package(Threads REQUIRED)
find_package(pugixml REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

# Makes a header in which the string `name` has the text of a file.
function(embed name file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} page)
  file(CONFIGURE OUTPUT generated/${name}.hpp @ONLY
    CONTENT [[inline constexpr const char* @name@ = R"page(@page@)page";]])
endfunction()
embed(report_template reporting/report.html.mustache)
embed(recipes_page ${PROJECT_SOURCE_DIR}/docs/recipes.md)

add_library(segcircle_audit STATIC
  audit.cpp report.cpp
  asking/file_cases.cpp asking/generated_cases.cpp asking/printing.cpp asking/suite.cpp
  running/built_in_engine.cpp running/command_engine.cpp running/process.cpp running/protocol.cpp
  judging/arc_numbers.cpp judging/baseline.cpp judging/ends.cpp judging/gate.cpp judging/gauge.cpp judging/grades.cpp
  judging/judge.cpp judging/numbers.cpp judging/plain_way.cpp
  diagnosing/advice.cpp diagnosing/cause.cpp diagnosing/evidence.cpp diagnosing/feature.cpp
  diagnosing/findings.cpp diagnosing/rescaling.cpp diagnosing/safety.cpp diagnosing/shrink.cpp
  diagnosing/tolerance.cpp diagnosing/trait.cpp diagnosing/ulp_map.cpp
  reporting/cures.cpp reporting/export_writer.cpp reporting/html_writer.cpp reporting/json_writer.cpp
  reporting/junit_writer.cpp reporting/pictures.cpp reporting/replay.cpp reporting/screen.cpp
  reporting/summary_writer.cpp reporting/wording.cpp)
target_include_directories(segcircle_audit SYSTEM PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR}/generated ${MUSTACHE_INCLUDE_DIR})
# Whoever links this chooses pugixml's library, shared or static.
target_link_libraries(segcircle_audit PUBLIC segcircle_answers PRIVATE segcircle_engines Threads::Threads)
target_include_directories(segcircle_audit SYSTEM PRIVATE
  $<TARGET_PROPERTY:pugixml::pugixml,INTERFACE_INCLUDE_DIRECTORIES>)
