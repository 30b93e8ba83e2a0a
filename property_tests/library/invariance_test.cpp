#include <cfloat>
#include <cmath>
#include <utility>

#include "answers/asking.hpp"
#include "answers/either_dimension.hpp"
#include "cases/result_bits.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

Relation relation_of(const Case& c, bool is_ray = false) {
  return answers::library_answer(c.as_ray(is_ray), {}).relation;
}

bool is_same(const Case& a, const Case& b) {
  return relation_of(a) == relation_of(b) && relation_of(a, true) == relation_of(b, true);
}

FOR_EACH_OF(pair_geometries, Invariance);

TEST_P(Invariance, SwappingTheEndsSwapsTheirSides) {
  EXPECT_TRUE(always([](const Case& c) {
    Relation swapped = relation_of(cases::reversed(c));
    std::swap(swapped.start, swapped.end);
    return swapped == relation_of(c);
  }));
}

TEST_P(Invariance, MirrorsAndSwappedAxesChangeNothing) {
  EXPECT_TRUE(always([](const Case& c) {
    for (std::size_t axis = 0; axis < c.dimension(); ++axis) {
      if (!is_same(c, cases::mirrored(c, axis)) ||
          !is_same(c, cases::with_axes_swapped(c, 0, axis)))
        return false;
    }
    return true;
  }));
}

TEST_P(Invariance, ExactScalingByTwoChangesNothing) {
  EXPECT_TRUE(always([](const Case& c) {
    for (const int exponent : {-1000, -530, -260, -125, -1, 1, 125, 250, 510, 1000}) {
      const auto scaled = cases::scaled_exactly(c, exponent);
      if (scaled && relation_of(*scaled) != relation_of(c)) return false;
    }
    return true;
  }));
}

TEST_P(Invariance, ALargerRadiusNeverLosesAHit) {
  EXPECT_TRUE(always([](Case c) {
    const double r = c.back();
    bool was_hit = false;
    for (const double radius : {0.0, r / 2, std::nextafter(r, 0), r, std::nextafter(r, DBL_MAX),
                                std::min(2 * r + DBL_TRUE_MIN, DBL_MAX), DBL_MAX}) {
      c.back() = radius;
      const bool hit = answers::is_hit(relation_of(c));
      if (std::exchange(was_hit, hit) && !hit) return false;
    }
    return true;
  }));
}

bool is_refused(Case c, std::size_t position, double value, Problem problem) {
  c.at(position) = value;
  const auto meets_nothing = [problem]<class Path>(const Path& path, const auto& target) {
    bool meets = false;
    if constexpr (is_mover<Path>) {
      meets = collides(path, target) || find_impact(path, target);
    } else {
      meets = intersects(path, target) || intersects_outline(path, target) || raycast(path, target);
    }
    return !meets && validate(path, target) == problem &&
           of_reference::validate(path, target) == problem &&
           classify(path, target) == Relation{Contact::invalid, Side::outside, Side::outside, 0};
  };
  if (cases::is_impact(c.geometry())) return cases::with_mover(c, meets_nothing);
  return cases::in_dimension_of(c.geometry(), [&]<class In>(In /*dimension*/) {
    return meets_nothing(segment_of<In>(c), cases::ball_of<In>(c)) &&
           meets_nothing(cases::ray_along_end_of<In>(c), cases::ball_of<In>(c));
  });
}

TEST_P(Invariance, InvalidInputMeetsNothing) {
  EXPECT_TRUE(always(
      [](const Case& c) {
        for (std::size_t i = 0; i < c.size(); ++i) {
          for (const double value : {double{NAN}, -double{NAN}, HUGE_VAL, -HUGE_VAL}) {
            if (!is_refused(c, i, value, Problem::not_finite)) return false;
          }
        }
        return std::ranges::all_of(cases::radii_of(c.geometry()), [&](std::size_t i) {
          return is_refused(c, i, -DBL_TRUE_MIN, Problem::negative_radius) &&
                 is_refused(c, i, c[i] == 0 ? -1 : -c[i], Problem::negative_radius);
        });
      },
      100));
}

FOR_EACH_FAMILY(Level);

TEST_P(Level, ASphereHasTheCirclesBits) {
  EXPECT_TRUE(always([](const Case& c) {
    const Case lifted = cases::in_space(c);
    return SEGCIRCLE_RESULT_BITS(segcircle, segment_of(c), circle_of(c)) ==
           SEGCIRCLE_RESULT_BITS(space, segment_of<InSpace>(lifted), cases::sphere_of(lifted));
  }));
}

}  // namespace
}  // namespace segcircle::test
