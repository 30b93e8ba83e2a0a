include("${CMAKE_CURRENT_LIST_DIR}/segcircle-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/segcircle-audit.cmake")

foreach(component IN LISTS segcircle_FIND_COMPONENTS)
  if(NOT TARGET segcircle::${component} AND segcircle_FIND_REQUIRED_${component})
    set(segcircle_FOUND FALSE)
    set(segcircle_NOT_FOUND_MESSAGE "segcircle was installed without segcircle::${component}")
  endif()
endforeach()
