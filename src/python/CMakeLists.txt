find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module NumPy)

add_library(segcircle_python MODULE module.cpp scenes.cpp)
target_include_directories(segcircle_python SYSTEM PRIVATE ${Python_NumPy_INCLUDE_DIRS})
target_link_libraries(segcircle_python PRIVATE segcircle Python::Module)
target_compile_features(segcircle_python PRIVATE cxx_std_20)
# One wheel serves every Python from 3.11, and if built with NumPy 2, every NumPy from 1.24.
target_compile_definitions(segcircle_python PRIVATE Py_LIMITED_API=0x030B0000
  NPY_TARGET_VERSION=NPY_1_23_API_VERSION NPY_NO_DEPRECATED_API=NPY_1_7_API_VERSION)
set_target_properties(segcircle_python PROPERTIES
  OUTPUT_NAME _native PREFIX "" SUFFIX .abi3.so CXX_VISIBILITY_PRESET hidden)

file(GLOB suites ${PROJECT_SOURCE_DIR}/reference/suite/*.csv)
install(TARGETS segcircle_python LIBRARY DESTINATION segcircle)
install(FILES ${suites} DESTINATION segcircle/suites)
