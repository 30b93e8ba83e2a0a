find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module NumPy)

add_library(segcircle_python MODULE module.cpp)
target_include_directories(segcircle_python PRIVATE ../library)
target_include_directories(segcircle_python SYSTEM PRIVATE ${Python_NumPy_INCLUDE_DIRS})
target_link_libraries(segcircle_python PRIVATE segcircle)
target_compile_features(segcircle_python PRIVATE cxx_std_20)
# If it is built with NumPy 2, one wheel serves every NumPy from 1.24.
target_compile_definitions(segcircle_python PRIVATE
  NPY_TARGET_VERSION=NPY_1_23_API_VERSION NPY_NO_DEPRECATED_API=NPY_1_7_API_VERSION)

# With the stable ABI, it also serves every CPython from 3.11. scikit-build-core says whether this
# interpreter has that ABI: a free-threaded one does not.
if(SKBUILD_SABI_COMPONENT)
  target_compile_definitions(segcircle_python PRIVATE Py_LIMITED_API=0x030B0000)
endif()
if(SKBUILD_SABI_COMPONENT AND WIN32)
  find_package(Python REQUIRED COMPONENTS Interpreter Development.SABIModule)
  target_link_libraries(segcircle_python PRIVATE Python::SABIModule)
else()
  target_link_libraries(segcircle_python PRIVATE Python::Module)
endif()

string(JOIN . name _native ${SKBUILD_SOABI})
set_target_properties(segcircle_python PROPERTIES
  OUTPUT_NAME ${name} PREFIX "" CXX_VISIBILITY_PRESET hidden)
if(WIN32)
  set_target_properties(segcircle_python PROPERTIES SUFFIX .pyd)
endif()

file(GLOB suites ${PROJECT_SOURCE_DIR}/reference/suite/*.csv)
install(TARGETS segcircle_python LIBRARY DESTINATION segcircle)
install(FILES ${suites} DESTINATION segcircle/suites)
install(FILES ${PROJECT_SOURCE_DIR}/docs/recipes.md DESTINATION segcircle/docs)

set(SEGCIRCLE_CARRIED_PROGRAM "" CACHE FILEPATH "A built program, for the wheel to carry")
if(SEGCIRCLE_CARRIED_PROGRAM)
  install(PROGRAMS ${SEGCIRCLE_CARRIED_PROGRAM} DESTINATION segcircle/bin RENAME segcircle)
endif()
