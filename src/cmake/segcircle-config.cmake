include("${CMAKE_CURRENT_LIST_DIR}/segcircle-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/segcircle-audit.cmake")

# Only the batch queries need Highway, so the rest is found without it.
if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/segcircle-batch-targets.cmake")
  find_package(hwy CONFIG QUIET)
  if(hwy_FOUND)
    include("${CMAKE_CURRENT_LIST_DIR}/segcircle-batch-targets.cmake")
  endif()
endif()

foreach(component IN LISTS segcircle_FIND_COMPONENTS)
  if(TARGET segcircle::${component})
    set(segcircle_${component}_FOUND TRUE)
  else()
    set(segcircle_${component}_FOUND FALSE)
    if(segcircle_FIND_REQUIRED_${component})
      set(segcircle_FOUND FALSE)
      set(segcircle_NOT_FOUND_MESSAGE
        "segcircle::${component} is not installed, or (for batch) Highway was not found")
    endif()
  endif()
endforeach()
