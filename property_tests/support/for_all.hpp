// Properties over the case families. RapidCheck stays in for_all.cpp, as it is slow to compile.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "answers/columns.hpp"
#include "cases/families.hpp"

namespace segcircle {

inline std::ostream& operator<<(std::ostream& out, const Relation& relation) {
  return out << answers::name_of(relation.contact) << ", start " << answers::name_of(relation.start)
             << ", end " << answers::name_of(relation.end) << ", crossings " << relation.crossings;
}

namespace test {

using cases::Case;
using cases::circle_of;
using cases::Geometry;
using cases::segment_of;

using Property = std::function<bool(const Case&)>;

/// A failure gives the shrunk case in numbers that read back exactly, and how to replay it.
/// RC_PARAMS can set another seed or number of cases.
testing::AssertionResult for_all(const cases::Family& family, const Property& holds,
                                 int count = 300);

/// In numbers that read back exactly.
std::string text_of(const Case& c);

/// The ray along the segment, or where that overflows, along B itself.
template <class In = InPlane>
typename In::Ray finite_ray_of(const Case& c) {
  const auto ray = cases::ray_of<In>(c);
  const bool overflows = std::ranges::any_of(coordinates_of(ray.direction),
                                             [](double each) { return std::isinf(each); });
  return overflows ? cases::ray_along_end_of<In>(c) : ray;
}

/// Whether `check(path, ball)` holds, for a circle's or a sphere's case as a segment and as a ray.
template <class Check>
Property as_segment_and_ray(Check check) {
  return [check](const Case& c) {
    return cases::in_dimension_of(c.geometry(), [&]<class In>(In /*dimension*/) {
      return check(segment_of<In>(c), cases::ball_of<In>(c)) &&
             check(finite_ray_of<In>(c), cases::ball_of<In>(c));
    });
  };
}

/// Whether `check(mover, target)` holds.
template <class Check>
Property as_mover(Check check) {
  return [check](const Case& c) { return cases::with_mover(c, check); };
}

/// Whether `check(mover, capsule)` holds, for the case of a wall or a capsule.
template <class Check>
Property as_mover_and_capsule(Check check) {
  return [check](const Case& c) {
    return cases::in_dimension_of(c.geometry(), [&]<class In>(In /*dimension*/) {
      return check(cases::mover_of<In>(c), cases::target_of<typename In::Capsule, In>(c));
    });
  };
}

/// A test that runs once for each family.
class EachFamily : public testing::TestWithParam<const cases::Family*> {
 protected:
  static testing::AssertionResult always(const Property& holds, int count = 300) {
    return for_all(*GetParam(), holds, count);
  }
};

/// A test that runs once for each geometry, on all its families in turn. Each test is a process,
/// and there are too many families for one each.
class EachGeometry : public testing::TestWithParam<Geometry> {
 protected:
  static testing::AssertionResult always(const Property& holds, int count = 300);
};

std::vector<const cases::Family*> circle_families();

inline constexpr std::array cast_geometries{Geometry::circle, Geometry::sphere};
inline constexpr std::array impact_geometries{Geometry::moving_circle, Geometry::wall,
                                              Geometry::moving_sphere, Geometry::capsule};
inline constexpr std::array arc_geometries{Geometry::arc, Geometry::bulge_arc, Geometry::arc_pair};
/// Those whose target is solid.
inline constexpr std::array pair_geometries{Geometry::circle,        Geometry::sphere,
                                            Geometry::moving_circle, Geometry::wall,
                                            Geometry::moving_sphere, Geometry::capsule};
inline constexpr std::array axis_geometries{Geometry::wall, Geometry::capsule};

// NOLINTBEGIN(bugprone-macro-parentheses): a class name takes none.
#define FOR_EACH_FAMILY(Suite)                                            \
  class Suite : public EachFamily {};                                     \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(circle_families()), \
                           [](const auto& family) { return std::string(family.param->name); })
#define FOR_EACH_OF(geometries, Suite)                                                        \
  class Suite : public EachGeometry {};                                                       \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(geometries), [](const auto& geometry) { \
    return std::string(cases::name_of(geometry.param));                                       \
  })
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace test
}  // namespace segcircle
