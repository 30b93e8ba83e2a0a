# Flags for segcircle's own sources. None reaches a user's targets.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  # The library does not need these. The families and the textbook formula do, to give the same
  # results on every platform.
  add_compile_options(-fno-fast-math -ffp-contract=off)
  # For all that users do not link for its speed. More would double the time that it takes to build.
  set(segcircle_lightly_optimised $<$<CONFIG:Release>:-O1>)
  if(PROJECT_IS_TOP_LEVEL)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion)
  endif()
elseif(MSVC)
  add_compile_options(/fp:precise /utf-8)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 sees overlaps inside std::string that are not there (GCC bug 105329).
  add_compile_options(-Wno-restrict)
  # It also misreads the union in which Boost keeps small integers.
  set(segcircle_with_boost -Wno-maybe-uninitialized -Wno-array-bounds -Wno-stringop-overread)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # Clang 19 reports a deprecated call inside libstdc++ 12's std::stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
endif()

if(SEGCIRCLE_BUILD_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(SEGCIRCLE_DETAIL_FUZZED)
  add_link_options(-fsanitize=address,undefined)
endif()
