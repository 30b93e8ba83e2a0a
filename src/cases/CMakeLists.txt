add_library(segcircle_cases STATIC
  arc_families.cpp capsule_families.cpp case.cpp circle_families.cpp edge_cases.cpp make_case.cpp pair_families.cpp
  room.cpp room_families.cpp simpler.cpp sphere_families.cpp wall_families.cpp)
target_compile_options(segcircle_cases PRIVATE ${segcircle_lightly_optimised})
target_include_directories(segcircle_cases PUBLIC ..)
target_link_libraries(segcircle_cases PUBLIC segcircle segcircle_fast_reference)
