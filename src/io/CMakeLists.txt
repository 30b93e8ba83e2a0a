find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(segcircle_io STATIC
  case_reader.cpp cleanup.cpp csv_row.cpp geometries.cpp headings.cpp json.cpp layout.cpp
  numbers.cpp output_file.cpp records.cpp text.cpp)
target_include_directories(segcircle_io PUBLIC .. ${PROJECT_SOURCE_DIR}/reference)
# From its headers, so that the program can be linked as one file.
target_link_libraries(segcircle_io PUBLIC segcircle fmt::fmt-header-only nlohmann_json::nlohmann_json)
target_compile_features(segcircle_io PUBLIC cxx_std_20)
