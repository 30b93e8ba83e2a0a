find_package(GTest REQUIRED)
find_package(pugixml REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(hwy REQUIRED CONFIG)
include(GoogleTest)

# The tests' own code need not be fast, and keeps its assertions. What they test is left as users
# build it.
add_compile_options(-O0 -UNDEBUG ${segcircle_with_boost})
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_subdirectory(../fuzz fuzz)

add_library(test_support STATIC support/for_all.cpp support/sandbox.cpp support/table.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support
  PUBLIC segcircle_answers GTest::gmock_main PRIVATE rapidcheck)
target_compile_definitions(test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}")

add_library(bound_ratios STATIC bounds/ratios.cpp)
target_include_directories(bound_ratios PUBLIC .)
target_link_libraries(bound_ratios PUBLIC segcircle_cases segcircle)
add_executable(search_bounds bounds/search.cpp)
target_link_libraries(search_bounds PRIVATE bound_ratios segcircle_io)

add_executable(library_tests
  bounds/bounds_test.cpp library/agreement_test.cpp library/arithmetic_test.cpp
  library/arcs_test.cpp library/arrays_test.cpp library/batch_test.cpp library/bounce_test.cpp library/capsules_test.cpp library/casts_test.cpp
  library/impacts_test.cpp library/invariance_test.cpp library/numbers_test.cpp
  library/rebound_test.cpp library/reported_test.cpp
  library/scene_test.cpp library/small_world_test.cpp library/stages_test.cpp
  library/verdicts_test.cpp moves/moves_test.cpp)
target_link_libraries(library_tests PRIVATE test_support bound_ratios segcircle::batch hwy::hwy)

# Its folder comes first on the include path, and replaces the library's words.
add_executable(narrow_word_tests narrow_words/loops_test.cpp)
target_include_directories(narrow_word_tests PRIVATE narrow_words ../src/library/include)
target_link_libraries(narrow_word_tests PRIVATE GTest::gtest_main)
target_compile_features(narrow_word_tests PRIVATE cxx_std_20)

add_executable(wander moves/wander.cpp)
target_link_libraries(wander PRIVATE segcircle_answers)
add_test(NAME Moves.KeepTheirPromisesInRandomRooms COMMAND wander)
set_tests_properties(Moves.KeepTheirPromisesInRandomRooms PROPERTIES LABELS library)

foreach(looping IN ITEMS bound_ratios library_tests narrow_word_tests wander)
  target_compile_options(${looping} PRIVATE -O1)
endforeach()

foreach(engine IN ITEMS faulty_engine room_engine slipping_engine)
  add_executable(${engine} audit/${engine}.cpp)
  target_link_libraries(${engine} PRIVATE segcircle_answers)
  set_target_properties(${engine} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

add_executable(recipes_adapter ../docs/examples/recipes/adapter.cpp)
set_target_properties(recipes_adapter PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(program_tests
  audit/arcs_test.cpp audit/findings_test.cpp audit/rooms_test.cpp
  audit/breakdowns_test.cpp audit/gate_test.cpp audit/judging_test.cpp audit/released_test.cpp
  audit/defaults_test.cpp audit/geometries_test.cpp audit/numbers_test.cpp audit/reports_test.cpp
  audit/suite_test.cpp io/case_files_test.cpp io/numbers_test.cpp program/docs_test.cpp
  program/doubtful_files_test.cpp program/eval_test.cpp program/floats_test.cpp program/geometry_test.cpp program/query_test.cpp
  reference/families_test.cpp reference/other_families_test.cpp reference/reference_test.cpp)
target_link_libraries(program_tests PRIVATE test_support segcircle_audit segcircle::suite pugixml::pugixml)
add_dependencies(program_tests segcircle_program faulty_engine recipes_adapter room_engine slipping_engine)

add_library(single_header INTERFACE)
target_include_directories(single_header INTERFACE ${SEGCIRCLE_SINGLE_INCLUDE})
add_dependencies(single_header segcircle_single_header)

set(discovery NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
gtest_discover_tests(library_tests ${discovery} PROPERTIES LABELS library)
gtest_discover_tests(narrow_word_tests ${discovery})
gtest_discover_tests(program_tests ${discovery})
add_test(NAME SingleHeader.Linking COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/interfaces/single_header_test.sh
  ${CMAKE_CXX_COMPILER} ${PROJECT_SOURCE_DIR} ${SEGCIRCLE_SINGLE_INCLUDE} $<TARGET_FILE:segcircle>)

# The suite, in a strict unit beside a -ffast-math one. `./run environments` tries many others.
add_library(strict_runner OBJECT environments/caller.cpp environments/runner.cpp)
target_link_libraries(strict_runner PRIVATE segcircle)
function(add_suite_runner name library)
  add_library(${name}_caller OBJECT environments/caller.cpp)
  target_link_libraries(${name}_caller PUBLIC ${library})
  target_compile_options(${name}_caller PRIVATE -DCALLER=flagged_caller -O1 -ffast-math)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${name}_caller strict_runner)
  file(GLOB suite ${PROJECT_SOURCE_DIR}/reference/suite/*.csv)
  add_test(NAME ${name} COMMAND ${name} ${suite})
endfunction()
add_suite_runner(suite_runner segcircle)
add_suite_runner(single_header_runner single_header)

add_executable(crowd environments/crowd.cpp)
target_link_libraries(crowd PRIVATE segcircle::batch)
target_compile_definitions(crowd PRIVATE WITH_THE_BATCH)
add_test(NAME crowd COMMAND crowd)

add_executable(walker environments/walker.cpp)
target_link_libraries(walker PRIVATE segcircle)
target_compile_features(walker PRIVATE cxx_std_20)
add_test(NAME Moves.HaveTheSameBitsInEveryModeAndAllocateNothing COMMAND walker)

add_test(NAME Arithmetic.NarrowingDoesNotCompile COMMAND ${CMAKE_CXX_COMPILER} -std=c++17
  -fsyntax-only -DNARROW -I ${PROJECT_SOURCE_DIR}/src/library/include
  ${CMAKE_CURRENT_SOURCE_DIR}/library/narrowing.cpp)
set_tests_properties(Arithmetic.NarrowingDoesNotCompile PROPERTIES
  PASS_REGULAR_EXPRESSION "it could overflow")

add_test(NAME Headers.CompileAfterTheMacrosOfWindows COMMAND ${CMAKE_CXX_COMPILER} -std=c++20
  -fsyntax-only -I ${PROJECT_SOURCE_DIR}/src/library/include -I ${PROJECT_SOURCE_DIR}/reference/include
  -I ${PROJECT_SOURCE_DIR}/reference/suite/include -I ${PROJECT_BINARY_DIR}/reference/suite/include
  ${CMAKE_CURRENT_SOURCE_DIR}/interfaces/after_windows.cpp)

foreach(library IN ITEMS segcircle segcircle_batch segcircle_c segcircle_c_static segcircle_reference)
  get_target_property(sources ${library} SOURCES)
  if(NOT sources MATCHES "[.]cpp")
    message(SEND_ERROR "${library} has only object files, which Xcode cannot link")
  endif()
endforeach()

add_test(NAME Derivation.PythonHasTheSuitesVerdicts
  COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/reference/derivation_test.py)

add_test(NAME Mutants.EachStillApplies COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/mutants/planting.py)

add_test(NAME Queries.EachIsInEveryLanguage
  COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/interfaces/queries_table_test.py)

add_test(NAME CInterface COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/interfaces/c_test.sh
  ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})

add_test(NAME Package.components COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/interfaces/components_test.sh
  ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})

foreach(way IN ITEMS library/find_package library/add_subdirectory library/fetch_content billiards c engine scene)
  add_test(NAME Package.${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh
    ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
endforeach()
