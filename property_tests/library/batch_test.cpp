#include <cfloat>
#include <cmath>

#include "support/batch_oracle.hpp"
#include "support/float_mode.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

Circle scattered(cases::Dice& dice) {
  return {{dice.whole(-40, 40) / 2, dice.whole(-40, 40) / 2}, dice.whole(0, 10) / 2};
}

/// The case's circle among others an ulp or so from it.
std::vector<Circle> neighbours_of(const Case& c) {
  cases::Dice dice(1);
  std::vector<Circle> circles;
  while (circles.size() < 19) {
    Case moved = c;
    double& number = moved.at(dice.between<std::size_t>(4, 6));
    number = cases::nudged(number, dice.between(-1, 1), cases::Precision::f64);
    circles.push_back(circle_of(moved));
  }
  return circles;
}

FOR_EACH_FAMILY(Batch);

TEST_P(Batch, AgreesWithTheScalarQueriesWhenFlushedOrNot) {
  const auto in_two_modes = [](const auto& work) {
    return work() && in_mode(float_modes.back(), work, [](const auto& pinned) { return pinned(); });
  };
  EXPECT_TRUE(always(
      [&](const Case& c) {
        const std::vector<Circle> circles = neighbours_of(c);
        std::vector<Point> back_and_forth(12, segment_of(c).start);
        for (std::size_t i = 1; i < 12; i += 2) back_and_forth[i] = segment_of(c).end;
        return batch_agrees(segment_of(c), circles, 0, in_two_modes) &&
               batch_agrees(finite_ray_of(c), circles, 1, in_two_modes) &&
               batch_agrees(Polyline{back_and_forth}, std::span(circles).first(2), 0, in_two_modes);
      },
      20));
}

TEST(BatchShapes, EveryLengthAndAlignmentAgrees) {
  cases::Dice dice(1);
  std::vector<Circle> circles;
  for (std::size_t length = 0; length < 2200; circles.push_back(scattered(dice)), ++length) {
    if (length > 140 && (length + 2) % 1024 > 4) continue;
    for (std::size_t offset = 0; offset < 8; ++offset) {
      const Segment segment{scattered(dice).center, scattered(dice).center};
      ASSERT_TRUE(batch_agrees(segment, circles, offset)) << length << " at " << offset;
    }
    ASSERT_TRUE(batch_agrees(Ray{{-90, 1}, {dice.magnitude(-9, 9), 0}}, circles)) << length;
  }
}

TEST(BatchShapes, ALargeSceneThatOpensWithTangentsAgrees) {
  cases::Dice dice(1);
  std::vector<Circle> circles(1100);
  for (Circle& circle : circles) circle = scattered(dice);
  for (Circle& circle : std::span(circles).first(100)) circle.center.y = circle.radius;
  EXPECT_TRUE(batch_agrees(Segment{{-30, 0}, {30, 0}}, circles));
  EXPECT_TRUE(batch_agrees(Ray{{-30, 0}, {1, 0}}, circles));
}

TEST(BatchShapes, AnInvalidCircleAnywhereSpoilsNoOther) {
  const std::vector<Circle> invalid{{{NAN, 0}, 5}, {{0, -HUGE_VAL}, 5}, {{0, 0}, HUGE_VAL},
                                    {{0, 0}, NAN}, {{0, 0}, -5},        {{0, 0}, -DBL_TRUE_MIN}};
  cases::Dice dice(1);
  for (std::size_t place = 0; place < 70; ++place) {
    for (const Circle& bad : invalid) {
      std::vector<Circle> circles(70);
      for (Circle& circle : circles)
        circle = {{dice.real(-9, 9), dice.real(-9, 9)}, dice.real(1, 5)};
      circles[place] = bad;
      ASSERT_TRUE(batch_agrees(Segment{{-20, -1}, {20, 1}}, circles)) << place;
    }
  }
  EXPECT_TRUE(batch_agrees(Segment{{0, 0}, {NAN, 1}}, std::vector(70, Circle{{0, 0}, 5})));
}

TEST(BatchShapes, PolylinesOfEveryLengthAgreeWithFewCirclesOrMany) {
  cases::Dice dice(1);
  std::vector<Point> points;
  for (std::size_t length = 0; length < 1030; ++length) {
    // Only the last segments come near the circles.
    if (length < 80 || length > 1020) {
      std::vector<Point> path = points;
      for (std::size_t i = length; i > 0 && i + 2 > length; --i)
        path[i - 1] = scattered(dice).center;
      if (length > 2 && dice.one_in(4)) path[dice.between<std::size_t>(0, length - 1)].y = NAN;
      for (const std::size_t count : {0U, 1U, 9U, 70U}) {
        std::vector<Circle> circles(count);
        for (Circle& circle : circles) circle = scattered(dice);
        ASSERT_TRUE(batch_agrees(Polyline{path}, circles)) << length << " against " << count;
      }
    }
    points.push_back({dice.real(50, 90), dice.real(-90, 90)});
  }
}

TEST(FirstHit, EqualRoundedTimesAreOrderedByTheTrueOnes) {
  const Segment segment{{-1e20, 0}, {1e20, 0}};
  const std::vector<Circle> circles{{{7, 1}, 2}, {{3, 1}, 2}, {{5, 1}, 2}};
  EXPECT_EQ(raycast(segment, circles[0]).value_or(Hit{}).t, 0.5);
  EXPECT_EQ(raycast(segment, circles[1]).value_or(Hit{}).t, 0.5);
  EXPECT_EQ(first_hit(segment, circles).value_or(SceneHit{}).circle, 1U);
}

TEST(FirstHit, ATrueTieGoesToTheLowerIndex) {
  // Each is entered at the origin.
  std::vector<Circle> circles{{{9, 9}, 1}, {{4, 3}, 5}, {{1, 0}, 1}, {{0, 2}, 2}, {{12, -5}, 13}};
  for (int turn = 0; turn < 4; ++turn) {
    EXPECT_EQ(first_hit({{-0.3, 0}, {7, 0}}, circles).value_or(SceneHit{}).circle, 1U);
    std::ranges::rotate(circles.begin() + 1, circles.begin() + 2, circles.end());
  }
}

TEST(BatchArrays, OfUnequalLengthThrow) {
  const std::vector<double> two(2);
  const std::vector<double> three(3);
  std::vector<std::uint8_t> hits(2);
  for (const CircleColumns& columns :
       {CircleColumns{three, two, two}, {two, three, two}, {two, two, three}}) {
    EXPECT_THROW(mark_hits(Segment{}, columns, hits), std::invalid_argument);
    EXPECT_THROW((void)any_hit(Polyline{}, columns), std::invalid_argument);
    EXPECT_THROW((void)first_hit(Polyline{}, columns), std::invalid_argument);
  }
  EXPECT_THROW(mark_hits(Ray{}, std::vector<Circle>(3), hits), std::invalid_argument);
}

FOR_EACH_FAMILY(BoundingBox);

TEST_P(BoundingBox, OfACircleIsTheLeastThatHoldsIt) {
  EXPECT_TRUE(always(
      [](const Case& c) {
        const auto [center, r] = circle_of(c);
        // A bound is outside or on the outline, and the next double inward is not outside, or is
        // the centre.
        const auto is_tight = [&](double bound, double middle, double way) {
          const auto side = [&](double x) {
            return fast_reference::classify(Segment{{x, 0}, {x, 0}}, Circle{{middle, 0}, r}).start;
          };
          if (r == 0) return bound == middle;
          return (bound - middle) * way > 0 && (std::isinf(bound) || side(bound) != Side::inside) &&
                 side(std::nextafter(bound, middle)) == Side::inside;
        };
        return std::ranges::all_of(float_modes, [&](const FloatMode& mode) {
          const Box box = in_mode(mode, circle_of(c),
                                  [](const Circle& circle) { return bounding_box(circle); });
          return is_tight(box.min.x, center.x, -1) && is_tight(box.max.x, center.x, 1) &&
                 is_tight(box.min.y, center.y, -1) && is_tight(box.max.y, center.y, 1);
        });
      },
      100));
}

TEST(BoundingBoxes, OfPathsAndInvalidShapes) {
  const auto corners = [](const Box& box) { return Segment{box.min, box.max}; };
  EXPECT_EQ(corners(bounding_box(Segment{{3, -1}, {-2, 4}})), (Segment{{-2, -1}, {3, 4}}));
  EXPECT_EQ(corners(bounding_box(Ray{{3, -1}, {-2, 0}})), (Segment{{-HUGE_VAL, -1}, {3, -1}}));
  EXPECT_EQ(corners(bounding_box(Circle{{DBL_MAX, 0}, DBL_MAX})),
            (Segment{{0, -DBL_MAX}, {HUGE_VAL, DBL_MAX}}));
  for (const Box& box : {bounding_box(Circle{{0, 0}, -1}), bounding_box(Segment{{NAN, 0}, {}}),
                         bounding_box(Ray{{}, {HUGE_VAL, 0}})}) {
    EXPECT_EQ(corners(box), (Segment{{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}}));
  }
}

}  // namespace
}  // namespace segcircle::test
