// Numbers that are plain on paper. Each is asked of the library and of the reference.
#include <gtest/gtest.h>

#include <cfloat>
#include <cmath>
#include <numbers>

#include "cases/result_bits.hpp"
#include "segcircle/reference.hpp"
#include "segcircle/segcircle.hpp"

namespace segcircle::test {
namespace {

using enum StartInside;

constexpr Circle ring{{0, 0}, 5};
constexpr std::optional<Hit> nothing;

template <class Result>
cases::ResultBits bits(const Result& result) {
  return cases::ResultBits().add(result);
}

template <class Path = Segment>
bool casts(const Path& path, const Circle& circle, StartInside mode,
           const std::optional<Hit>& hit) {
  return bits(raycast(path, circle, mode)) == bits(hit) &&
         bits(reference::raycast(path, circle, mode)) == bits(hit);
}

template <class Path = Segment>
bool is_nearest(const Path& path, Point point, const Nearest& nearest) {
  return bits(find_nearest(path, point)) == bits(nearest) &&
         bits(reference::find_nearest(path, point)) == bits(nearest);
}

TEST(Cast, FromOutsideReportsTheFirstCrossingInAnyMode) {
  for (const StartInside mode : {hit, exit, ignore}) {
    EXPECT_TRUE(casts({{-10, 3}, {10, 3}}, ring, mode,
                      Hit{0.3, {-4, 3}, {-0.8, 0.6}, {-5.6, 19.2}, false}));
    EXPECT_TRUE(casts({{-10, 6}, {10, 6}}, ring, mode, nothing));
  }
}

TEST(Cast, FromInsideFollowsTheTable) {
  const Segment out{{0, 3}, {8, 3}};
  EXPECT_TRUE(casts(out, ring, hit, Hit{0, {0, 3}, {0, 0}, {8, 0}, true}));
  EXPECT_TRUE(casts(out, ring, exit, Hit{0.5, {4, 3}, {0.8, 0.6}, {-2.24, -7.68}, true}));
  EXPECT_TRUE(casts({{0, 3}, {1, 3}}, ring, exit, nothing));
  EXPECT_TRUE(casts(out, ring, ignore, nothing));
}

TEST(Cast, FromTheOutlineInwardFollowsTheTable) {
  const Segment in{{-4, 3}, {12, 3}};
  const Hit mirrored{0, {-4, 3}, {-0.8, 0.6}, {-4.48, 15.36}, false};
  EXPECT_TRUE(casts(in, ring, hit, mirrored));
  EXPECT_TRUE(casts(in, ring, exit, Hit{0.5, {4, 3}, {0.8, 0.6}, {-4.48, -15.36}, false}));
  EXPECT_TRUE(casts({{-4, 3}, {0, 3}}, ring, exit, nothing));
  EXPECT_TRUE(casts(in, ring, ignore, mirrored));
}

TEST(Cast, FromTheOutlineOutwardFollowsTheTable) {
  const Segment away{{4, 3}, {12, 3}};
  EXPECT_TRUE(casts(away, ring, hit, Hit{0, {4, 3}, {0.8, 0.6}, {8, 0}, false}));
  EXPECT_TRUE(casts(away, ring, exit, Hit{0, {4, 3}, {0.8, 0.6}, {-2.24, -7.68}, false}));
  EXPECT_TRUE(casts(away, ring, ignore, nothing));
  EXPECT_TRUE(casts({{4, 3}, {1, 7}}, ring, ignore, nothing));
}

TEST(Cast, APointOnTheOutlineHasANormalAndNoDirection) {
  for (const StartInside mode : {hit, exit}) {
    EXPECT_TRUE(casts({{-0.0, 5}, {0, 5}}, ring, mode, Hit{0, {0, 5}, {0, 1}, {0, 0}, false}));
  }
}

TEST(Cast, ACircleOfNoRadiusHasNoNormal) {
  EXPECT_TRUE(casts({{0, 0}, {4, 8}}, {{1, 2}, 0}, hit, Hit{0.25, {1, 2}, {0, 0}, {4, 8}, false}));
}

TEST(Cast, AnExactMidpointGoesToTheEvenDouble) {
  // The hit is at 1 + 2⁻⁵³, and then at 1 + 3·2⁻⁵³.
  const Ray leftward{{2, 0}, {-1, 0}};
  EXPECT_TRUE(
      casts(leftward, {{0x1p-53, 0}, 1}, hit, Hit{1 - 0x1p-53, {1, 0}, {1, 0}, {1, 0}, false}));
  EXPECT_TRUE(casts(leftward, {{0x3p-53, 0}, 1}, hit,
                    Hit{1 - 0x3p-53, {1 + 0x1p-51, 0}, {1, 0}, {1, 0}, false}));
}

TEST(Cast, ResultsOverflowToInfinityAndUnderflowToPositiveZero) {
  EXPECT_TRUE(casts({{-DBL_MAX, 0}, {DBL_MAX, 0}}, ring, hit,
                    Hit{0.5, {-5, 0}, {-1, 0}, {-HUGE_VAL, 0}, false}));
  EXPECT_TRUE(casts(Ray{{-10, 0}, {DBL_TRUE_MIN, 0}}, ring, hit,
                    Hit{HUGE_VAL, {-5, 0}, {-1, 0}, {-DBL_TRUE_MIN, 0}, false}));
  EXPECT_TRUE(casts({{-10, -DBL_TRUE_MIN}, {-5, -DBL_TRUE_MIN}}, {{-5, 0}, 4}, hit,
                    Hit{0.2, {-9, -DBL_TRUE_MIN}, {-1, 0}, {-5, -2 * DBL_TRUE_MIN}, false}));
}

TEST(Nearest, IsAnEndOrTheFoot) {
  EXPECT_TRUE(is_nearest({{-10, 3}, {10, 3}}, {0, 0}, {0.5, {0, 3}, 3}));
  EXPECT_TRUE(is_nearest({{1, 1}, {10, 3}}, {0, 0}, {0, {1, 1}, std::numbers::sqrt2}));
  EXPECT_TRUE(is_nearest({{-10, 3}, {-4, 3}}, {0, 0}, {1, {-4, 3}, 5}));
  EXPECT_TRUE(is_nearest({{3, 4}, {3, 4}}, {0, 0}, {0, {3, 4}, 5}));
  EXPECT_TRUE(is_nearest(Ray{{-10, 3}, {4, 0}}, {0, 0}, {2.5, {0, 3}, 3}));
}

TEST(Nearest, OverflowsAtTheMidpointAboveTheLargestDouble) {
  const Segment point{{DBL_MAX, 0}, {DBL_MAX, 0}};
  EXPECT_TRUE(is_nearest(point, {-0x1p970, 0}, {0, point.start, HUGE_VAL}));
  EXPECT_TRUE(is_nearest(point, {std::nextafter(-0x1p970, 0), 0}, {0, point.start, DBL_MAX}));
}

TEST(Crossings, TwoMayRoundAlike) {
  const Crossings crossings = find_crossings({{-1e20, 3}, {1e20, 3}}, ring);
  ASSERT_EQ(crossings.size(), 2U);
  EXPECT_EQ(crossings[0].t, crossings[1].t);
  EXPECT_EQ(crossings[0].point, (Point{-4, 3}));
  EXPECT_EQ(crossings[1].point, (Point{4, 3}));
}

TEST(Angle, IsSharpHeadOnAndGrazing) {
  EXPECT_EQ(incidence_angle({{-10, 0}, {10, 0}}, ring), 0);
  EXPECT_EQ(incidence_angle({{-10, 1e-300}, {10, 1e-300}}, {{0, 0}, 1}), 1e-300);
  EXPECT_EQ(incidence_angle({{-10, 5}, {10, 5}}, ring), std::numbers::pi / 2);
  EXPECT_DOUBLE_EQ(
      incidence_angle({{-10, 1 - 0x1p-53}, {10, 1 - 0x1p-53}}, {{0, 0}, 1}).value_or(0),
      std::numbers::pi / 2 - 0x1p-26);
  EXPECT_EQ(incidence_angle({{0, 3}, {10, 3}}, ring), 0);
  EXPECT_EQ(incidence_angle({{0, 3}, {10, 3}}, ring, ignore), std::nullopt);
}

TEST(InvalidNumbers, MeetNothing) {
  for (const Circle& circle : {Circle{{0, 0}, -5}, Circle{{NAN, 0}, 5}, Circle{{0, 0}, HUGE_VAL}}) {
    const Segment segment{{-10, 3}, {10, 3}};
    EXPECT_TRUE(casts(segment, circle, hit, nothing));
    EXPECT_TRUE(find_crossings(segment, circle).empty());
    EXPECT_FALSE(incidence_angle(segment, circle) || bounce_off(segment, circle));
  }
  EXPECT_TRUE(is_nearest({{0, 0}, {HUGE_VAL, 3}}, {0, 0}, {NAN, {NAN, NAN}, NAN}));
}

}  // namespace
}  // namespace segcircle::test
