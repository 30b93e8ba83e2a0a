find_package(Threads REQUIRED)

add_library(segcircle_audit STATIC
  audit.cpp built_in_engine.cpp gate.cpp generated_cases.cpp json_writer.cpp judge.cpp report.cpp
  shrink.cpp summary_writer.cpp trait.cpp)
target_link_libraries(segcircle_audit
  PUBLIC segcircle_cases segcircle_io PRIVATE segcircle_engines Threads::Threads)
target_compile_definitions(segcircle_audit PUBLIC SEGCIRCLE_VERSION="${PROJECT_VERSION}")
