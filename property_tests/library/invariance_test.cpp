#include <cfloat>
#include <cmath>
#include <utility>

#include "segcircle/segcircle.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

Relation relation_of(const Case& c) { return classify(segment_of(c), circle_of(c)); }

bool is_same(const Case& a, const Case& b) {
  return relation_of(a) == relation_of(b) &&
         classify(finite_ray_of(a), circle_of(a)) == classify(finite_ray_of(b), circle_of(b));
}

FOR_EACH_FAMILY(Invariance);

TEST_P(Invariance, SwappingTheEndsSwapsTheirSides) {
  EXPECT_TRUE(always([](const Case& c) {
    Relation swapped = relation_of({c[2], c[3], c[0], c[1], c[4], c[5], c[6]});
    std::swap(swapped.start, swapped.end);
    return swapped == relation_of(c);
  }));
}

TEST_P(Invariance, MirrorsAndQuarterTurnsChangeNothing) {
  EXPECT_TRUE(always([](const Case& c) {
    const auto [x1, y1, x2, y2, cx, cy, r] = c.first<7>();
    return is_same(c, {-x1, y1, -x2, y2, -cx, cy, r}) &&
           is_same(c, {x1, -y1, x2, -y2, cx, -cy, r}) &&
           is_same(c, {-y1, x1, -y2, x2, -cy, cx, r}) &&
           is_same(c, {y1, -x1, y2, -x2, cy, -cx, r}) &&
           is_same(c, {-x1, -y1, -x2, -y2, -cx, -cy, r});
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
  EXPECT_TRUE(always([](const Case& c) {
    const auto [center, r] = circle_of(c);
    bool was_hit = false;
    for (const double radius : {0.0, r / 2, std::nextafter(r, 0), r, std::nextafter(r, DBL_MAX),
                                std::min(2 * r + DBL_TRUE_MIN, DBL_MAX), DBL_MAX}) {
      const bool hit = intersects(segment_of(c), {center, radius});
      if (std::exchange(was_hit, hit) && !hit) return false;
    }
    return true;
  }));
}

template <class Path>
bool meets_nothing(const Path& path, const Circle& circle, Problem problem) {
  return validate(path, circle) == problem && !intersects(path, circle) &&
         !intersects_outline(path, circle) &&
         classify(path, circle) == Relation{Contact::invalid, Side::outside, Side::outside, 0};
}

bool is_refused(Case c, std::size_t position, double value, Problem problem) {
  c.at(position) = value;
  return meets_nothing(segment_of(c), circle_of(c), problem) &&
         meets_nothing(Ray{{c[0], c[1]}, {c[2], c[3]}}, circle_of(c), problem);
}

FOR_EACH_FAMILY(InvalidInput);

TEST_P(InvalidInput, MeetsNothing) {
  EXPECT_TRUE(always([](const Case& c) {
    for (std::size_t position = 0; position < c.size(); ++position) {
      for (const double value : {double{NAN}, -double{NAN}, HUGE_VAL, -HUGE_VAL}) {
        if (!is_refused(c, position, value, Problem::not_finite)) return false;
      }
    }
    return is_refused(c, 6, -DBL_TRUE_MIN, Problem::negative_radius) &&
           is_refused(c, 6, c[6] == 0 ? -1 : -c[6], Problem::negative_radius);
  }));
}

}  // namespace
}  // namespace segcircle::test
