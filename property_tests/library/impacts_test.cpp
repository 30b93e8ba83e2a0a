// Impacts: properties on every family, and cases that are plain on paper.
#include <algorithm>
#include <cfloat>

#include "answers/either_dimension.hpp"
#include "cases/dice.hpp"
#include "cases/result_bits.hpp"
#include "exact/fast_reference.hpp"
#include "support/float_mode.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

cases::ResultBits bits_of(const auto&... results) { return cases::ResultBits().add(results...); }

FOR_EACH_OF(impact_geometries, Impacts);

TEST_P(Impacts, HaveTheReferencesBitsInEveryFloatMode) {
  EXPECT_TRUE(always(as_mover([](const auto& mover, const auto& target) {
    const Relation truth = fast_reference::classify(mover, target);
    const cases::ResultBits bits = bits_of(fast_reference::find_impact(mover, target));
    return std::ranges::all_of(float_modes, [&](const FloatMode& mode) {
      return in_mode(mode, target, [&](const auto& pinned) {
        return classify(mover, pinned) == truth &&
               collides(mover, pinned) == answers::is_hit(truth) &&
               bits_of(find_impact(mover, pinned)) == bits;
      });
    });
  })));
}

TEST_P(Impacts, OfTheFastReferenceAreThePlainOnes) {
  EXPECT_TRUE(always(as_mover([](const auto& mover, const auto& target) {
                       const Relation truth = of_reference::classify(mover, target);
                       return fast_reference::classify(mover, target) == truth &&
                              of_reference::collides(mover, target) == answers::is_hit(truth) &&
                              bits_of(fast_reference::find_impact(mover, target)) ==
                                  bits_of(of_reference::find_impact(mover, target));
                     }),
                     3));
}

FOR_EACH_OF(cast_geometries, AMoverOfNoRadius);

TEST_P(AMoverOfNoRadius, IsARaycastUnlessItStartsInside) {
  EXPECT_TRUE(always([](const Case& c) {
    return cases::in_dimension_of(c.geometry(), [&]<class In>(In /*dimension*/) {
      const auto ball = cases::ball_of<In>(c);
      const auto hit = raycast(segment_of<In>(c), ball);
      const auto impact = find_impact(typename In::Mover{segment_of<In>(c), 0}, ball);
      if (!hit || !impact) return !hit && !impact;
      if (hit->started_inside) return impact->started_inside && impact->t == 0;
      return bits_of(hit->t, hit->point, hit->point, hit->normal, hit->reflected) ==
             bits_of(impact->t, impact->center, impact->point, impact->normal, impact->reflected);
    });
  }));
}

FOR_EACH_OF((std::array{Geometry::moving_circle, Geometry::moving_sphere}), Pairs);

TEST_P(Pairs, SwappedNegateTheNormal) {
  EXPECT_TRUE(always([](const Case& c) {
    return cases::in_dimension_of(c.geometry(), [&]<class In>(In /*dimension*/) {
      const auto one = cases::mover_of<In>(c);
      const auto other = cases::target_of<typename In::Mover, In>(c);
      const auto impact = find_impact(one, other);
      const auto swapped = find_impact(other, one);
      if (!impact || !swapped) return !impact && !swapped;
      return impact->t == swapped->t && impact->approaching == swapped->approaching &&
             (impact->started_inside || impact->point == swapped->point) &&
             std::ranges::equal(coordinates_of(impact->normal), coordinates_of(swapped->normal), {},
                                std::negate());
    });
  }));
}

FOR_EACH_OF(axis_geometries, Capsules);

TEST_P(Capsules, OfNoLengthAreBalls) {
  EXPECT_TRUE(always(as_mover_and_capsule([]<class Mover>(const Mover& mover, auto capsule) {
    const BallFor<Mover> ball{capsule.axis.start, capsule.radius};
    capsule.axis.end = capsule.axis.start;
    return classify(mover, capsule) == classify(mover, ball) &&
           bits_of(find_impact(mover, capsule), bounce_off(mover, capsule)) ==
               bits_of(find_impact(mover, ball), bounce_off(mover, ball));
  })));
}

TEST_P(Capsules, AreTheSameFromEitherEnd) {
  EXPECT_TRUE(always(as_mover_and_capsule([](const auto& mover, const auto& capsule) {
    auto turned = capsule;
    std::swap(turned.axis.start, turned.axis.end);
    return bits_of(find_impact(mover, capsule)) == bits_of(find_impact(mover, turned));
  })));
}

template <class Target = Circle>
bool impacts(const MovingCircle& mover, const Target& target, const std::optional<Impact>& impact) {
  return bits_of(find_impact(mover, target)) == bits_of(impact) &&
         bits_of(reference::find_impact(mover, target)) == bits_of(impact);
}

constexpr Wall ground{{{-10, 0}, {10, 0}}, 0};

TEST(Impact, IsWhereTheRadiiFirstAddUp) {
  EXPECT_TRUE(impacts({{{-10, 3}, {10, 3}}, 2}, {{0, 0}, 3},
                      Impact{0.3, {-4, 3}, {-2.4, 1.8}, {-0.8, 0.6}, {-5.6, 19.2}, true, false}));
  EXPECT_TRUE(impacts({{{0, 0}, {10, 0}}, 1}, MovingCircle{{{10, 0}, {0, 0}}, 1},
                      Impact{0.4, {4, 0}, {5, 0}, {-1, 0}, {-30, 0}, true, false}));
  EXPECT_TRUE(impacts({{{0, 5}, {8, -3}}, 1}, ground,
                      Impact{0.5, {4, 1}, {4, 0}, {0, 1}, {8, 8}, true, false}));
}

TEST(Impact, TheSumOfTheRadiiIsNeverRounded) {
  const MovingCircle mover{{{-1, 1}, {1, 1}}, 1 - 0x1p-53};
  EXPECT_FALSE(collides(mover, {{0, 0}, 0x3p-55}));
  EXPECT_TRUE(collides(mover, {{0, 0}, 0x1p-53}));
}

TEST(Impact, SumsMayExceedTheLargestDouble) {
  EXPECT_TRUE(impacts({{{-DBL_MAX, 0}, {DBL_MAX, 0}}, DBL_MAX},
                      MovingCircle{{{DBL_MAX, 0}, {-DBL_MAX, 0}}, DBL_MAX},
                      Impact{0, {-DBL_MAX, 0}, {0, 0}, {-1, 0}, {-HUGE_VAL, 0}, true, false}));
}

TEST(Impact, TwoPointsHaveNoNormal) {
  EXPECT_TRUE(impacts({{{0, 0}, {4, 4}}, 0}, MovingCircle{{{4, 0}, {0, 4}}, 0},
                      Impact{0.5, {2, 2}, {2, 2}, {0, 0}, {4, 4}, false, false}));
}

TEST(Impact, WithNoRelativeMotionIsNotApproaching) {
  EXPECT_TRUE(impacts({{{0, 2}, {9, 2}}, 1}, MovingCircle{{{0, 0}, {9, 0}}, 1},
                      Impact{0, {0, 2}, {0, 1}, {0, 1}, {9, 0}, false, false}));
}

TEST(Impact, AtTheStartIsApproachingOrParting) {
  const Circle ball{{0, 0}, 2};
  EXPECT_TRUE(
      impacts({{{3, 0}, {0, 0}}, 1}, ball, Impact{0, {3, 0}, {2, 0}, {1, 0}, {3, 0}, true, false}));
  EXPECT_TRUE(impacts({{{3, 0}, {5, 0}}, 1}, ball,
                      Impact{0, {3, 0}, {2, 0}, {1, 0}, {2, 0}, false, false}));
  EXPECT_TRUE(
      impacts({{{1, 0}, {0, 0}}, 1}, ball, Impact{0, {1, 0}, {2, 0}, {1, 0}, {1, 0}, true, true}));
  EXPECT_TRUE(
      impacts({{{0, 0}, {5, 0}}, 1}, ball, Impact{0, {0, 0}, {0, 0}, {0, 0}, {5, 0}, false, true}));
}

TEST(Impact, ASlideTouchesWhereTheSideBegins) {
  EXPECT_TRUE(impacts({{{-20, 1}, {20, 1}}, 1}, ground,
                      Impact{0.25, {-10, 1}, {-10, 0}, {0, 1}, {40, 0}, false, false}));
}

TEST(Impact, WhereASideMeetsAnEndHasTheSidesNormal) {
  EXPECT_TRUE(impacts({{{14, 5}, {6, -3}}, 1}, ground,
                      Impact{0.5, {10, 1}, {10, 0}, {0, 1}, {-8, 8}, true, false}));
}

TEST(Impact, ABareWallFacesTheSideThatThePointCameFrom) {
  EXPECT_TRUE(impacts({{{0, -1}, {2, 1}}, 0}, ground,
                      Impact{0.5, {1, 0}, {1, 0}, {0, -1}, {2, -2}, true, false}));
  EXPECT_TRUE(impacts({{{-30, 0}, {10, 0}}, 0}, ground,
                      Impact{0.5, {-10, 0}, {-10, 0}, {0, 0}, {40, 0}, false, false}));
}

/// Which side of the other's line each end is on is then rounding noise.
TEST(Impact, APathMissesAWallFurtherAlongItsLine) {
  cases::Dice dice(1);
  for (int i = 0; i < 10000; ++i) {
    const double slope = dice.real(-3, 3);
    const auto on_the_line = [&](double low, double high) {
      const double x = dice.real(low, high);
      return Point{x, slope * x};
    };
    const MovingCircle mover{{on_the_line(-9, -5), on_the_line(-4, -1)}, 0.25};
    const Wall wall{{on_the_line(1, 4), on_the_line(5, 9)}, 0.25};
    ASSERT_FALSE(collides(mover, wall)) << i;
  }
}

TEST(Impact, ReleasedCallsWithBareBracesStillMeanASegment) {
  const Point a{-10, 3}, b{10, 3};
  static_assert(std::is_same_v<decltype(bounce_off({a, b}, {{0, 0}, 5})), std::optional<Segment>>);
  static_assert(std::is_same_v<decltype(bounce_off({}, {})), std::optional<Segment>>);
  static_assert(
      std::is_same_v<decltype(bounce_off({a, Vector{1, 0}}, {b, 5})), std::optional<Ray>>);
  EXPECT_EQ(classify({a, b}, {{0, 0}, 5}).crossings, 2);
  EXPECT_EQ(classify({{-10, 3}, {10, 3}}, {{0, 0}, 5}), reference::classify({a, b}, {{0, 0}, 5}));
  EXPECT_EQ(validate({a, b}, {a, -1}), Problem::negative_radius);
  EXPECT_TRUE(space::intersects({{-10, 1, 2}, {10, 1, 2}}, {{0, 0, 0}, 3}));
}

}  // namespace
}  // namespace segcircle::test
