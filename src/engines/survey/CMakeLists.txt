find_package(Boost REQUIRED CONFIG)
find_package(box2d REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
find_library(GEOS_LIBRARY geos_c REQUIRED)

add_custom_target(survey_adapters)

function(add_adapter name)
  add_executable(adapter_${name} ${name}.cpp)
  target_link_libraries(adapter_${name} PRIVATE segcircle_engines fmt::fmt ${ARGN})
  add_dependencies(survey_adapters adapter_${name})
endfunction()

add_adapter(boost Boost::headers)
add_adapter(box2d box2d::box2d)
add_adapter(cgal segcircle_cgal)
add_adapter(chipmunk ${CHIPMUNK_LIBRARY})
add_adapter(geos ${GEOS_LIBRARY})
add_adapter(glm glm::glm)
target_compile_definitions(adapter_boost PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
# Boost 1.74 steps an enum out of its range, which Clang 19 refuses by default.
target_compile_options(adapter_boost PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-enum-constexpr-conversion>)
target_include_directories(adapter_box2d PRIVATE ${PROJECT_SOURCE_DIR}/reference)
target_compile_features(adapter_box2d PRIVATE cxx_std_20)
# Box2D 2.4.1 calls itself 2.4.0 at run time.
target_compile_definitions(adapter_box2d PRIVATE BOX2D_VERSION="${box2d_VERSION}")
