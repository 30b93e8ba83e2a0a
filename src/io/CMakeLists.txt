find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY csv REQUIRED)

add_library(segcircle_io STATIC
  case_reader.cpp cleanup.cpp columns.cpp csv_row.cpp drawing.cpp evaluate.cpp headings.cpp
  json.cpp layout.cpp numbers.cpp output_file.cpp records.cpp text.cpp)
target_include_directories(segcircle_io PUBLIC .. PRIVATE ${LIBCSV_INCLUDE_DIR})
target_link_libraries(segcircle_io
  PUBLIC segcircle fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE ${LIBCSV_LIBRARY})
target_compile_features(segcircle_io PUBLIC cxx_std_20)
