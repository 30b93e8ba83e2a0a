add_library(segcircle_answers STATIC
  arcs.cpp asking.cpp close_up.cpp columns.cpp drawing.cpp evaluate.cpp room.cpp sketch.cpp svg.cpp)
target_link_libraries(segcircle_answers PUBLIC segcircle_cases segcircle_io)
