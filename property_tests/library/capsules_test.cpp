// Segments and rays against walls and capsules, and the clearance between any two shapes.
#include <cfloat>

#include "answers/either_dimension.hpp"
#include "support/capsule_oracle.hpp"
#include "support/float_mode.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

constexpr auto in_every_float_mode = [](const auto& work) {
  return std::ranges::all_of(float_modes, [&](const FloatMode& mode) {
    return in_mode(mode, std::function<bool()>(work), [](const auto& pinned) { return pinned(); });
  });
};

FOR_EACH_OF(axis_geometries, AtCapsules);

TEST_P(AtCapsules, CastsHaveTheReferencesBitsInEveryFloatMode) {
  EXPECT_TRUE(always(as_mover_and_capsule([](const auto& mover, const auto& capsule) {
                       return casts_agree(mover, capsule, in_every_float_mode);
                     }),
                     40));
}

TEST_P(AtCapsules, ClearancesHaveTheReferencesBitsInEveryFloatMode) {
  EXPECT_TRUE(always(as_mover_and_capsule([](const auto& mover, const auto& capsule) {
                       return clearances_agree(mover, capsule, in_every_float_mode);
                     }),
                     40));
}

TEST_P(AtCapsules, TheFastReferenceIsThePlainOne) {
  EXPECT_TRUE(always(as_mover_and_capsule([](const auto& mover, const auto& capsule) {
                       const auto& path = mover.path;
                       return cases::ResultBits().add(
                                  of_reference::raycast(path, capsule, StartInside::exit),
                                  of_reference::clearance(path, capsule)) ==
                              cases::ResultBits().add(
                                  fast_reference::raycast(path, capsule, StartInside::exit),
                                  fast_reference::clearance(reference::pair_of(path, capsule)));
                     }),
                     2));
}

FOR_EACH_OF(cast_geometries, ACapsuleOfNoLength);

/// The reference casts at balls and at capsules by different routes, so this checks those too.
TEST_P(ACapsuleOfNoLength, IsCastAtAsABall) {
  EXPECT_TRUE(always(as_segment_and_ray([]<class Path>(const Path& path, const auto& ball) {
                       const typename WorldOfPath<Path>::Capsule capsule{{ball.center, ball.center},
                                                                         ball.radius};
                       return classify(path, capsule) == classify(path, ball) &&
                              cases::ResultBits().add(raycast(path, capsule, StartInside::exit)) ==
                                  cases::ResultBits().add(raycast(path, ball, StartInside::exit)) &&
                              cast_agrees(path, capsule, directly);
                     }),
                     20));
}

/// Every path and axis between points of a small lattice, where most things are ties.
TEST(SmallWorldOfCapsules, AgreesWithTheReference) {
  cases::Dice dice(1);
  const auto place = [&] {
    return space::Point{dice.whole(0, 3), dice.whole(0, 3), dice.whole(0, 2)};
  };
  for (int i = 0; i < 3000; ++i) {
    const space::MovingSphere mover{{place(), place()}, 0};
    const space::Capsule capsule{{place(), place()}, dice.whole(0, 1)};
    const MovingCircle flat{reference::flat(mover.path), 0};
    const Wall wall{reference::flat(capsule.axis), capsule.radius};
    ASSERT_TRUE(casts_agree(mover, capsule, directly) && casts_agree(flat, wall, directly)) << i;
    ASSERT_TRUE(clearances_agree(mover, capsule, directly)) << i;
  }
}

template <class Hit>
bool has_the_bits(const std::optional<Hit>& found, const Hit& expected) {
  return found && cases::ResultBits().add(*found) == cases::ResultBits().add(expected);
}

TEST(CastAtAWall, HitsTheSideAndLeavesByTheOther) {
  const Wall wall{{{-10, 0}, {10, 0}}, 1};
  EXPECT_TRUE(
      has_the_bits(raycast(Ray{{0, 5}, {1, -1}}, wall), Hit{4, {4, 1}, {0, 1}, {1, 1}, false}));
  EXPECT_TRUE(has_the_bits(raycast(Ray{{0, 0}, {1, -1}}, wall, StartInside::exit),
                           Hit{1, {1, -1}, {0, -1}, {1, 1}, true}));
  EXPECT_EQ(classify({{0, 5}, {0, -5}}, wall).crossings, 2);
  EXPECT_FALSE(intersects(Ray{{0, 5}, {1, 0}}, wall));
}

TEST(CastAtACapsule, HitsTheRoundSideOrACap) {
  const space::Capsule post{{{0, 0, 0}, {0, 0, 9}}, 5};
  EXPECT_TRUE(has_the_bits(raycast(space::Ray{{-10, 3, 1}, {1, 0, 1}}, post),
                           space::Hit{6, {-4, 3, 7}, {-0.8, 0.6, 0}, {-0.28, 0.96, 1}, false}));
  EXPECT_TRUE(has_the_bits(raycast(space::Ray{{0, 3, 20}, {0, 0, -1}}, post),
                           space::Hit{7, {0, 3, 13}, {0, 0.6, 0.8}, {0, 0.96, 0.28}, false}));
}

TEST(CastAtACapsule, OfNoRadiusFacesAgainstTheMotionAcrossIt) {
  const space::Capsule wire{{{0, 0, 0}, {0, 0, 9}}, 0};
  EXPECT_TRUE(has_the_bits(raycast(space::Segment{{-3, -4, 0}, {3, 4, 2}}, wire),
                           space::Hit{0.5, {0, 0, 1}, {-0.6, -0.8, 0}, {-6, -8, 2}, false}));
  EXPECT_FALSE(intersects(space::Segment{{-3, -4, 0}, {3, std::nextafter(4, 5), 2}}, wire));
}

TEST(Clearance, IsTheDistanceLessBothRadii) {
  EXPECT_EQ(clearance(Point{3, 4}, Circle{{0, 0}, 1}), 4);
  EXPECT_EQ(clearance(Circle{{0, 0}, 1}, Point{0, 0}), -1);
  EXPECT_EQ(clearance(Wall{{{-1, 0}, {1, 0}}, 0.25}, Wall{{{0, -1}, {0, 1}}, 0.5}), -0.75);
  EXPECT_EQ(clearance({{0, 0}, {1, 1}}, {{2, 2}, 0}), std::sqrt(2));
  EXPECT_EQ(
      clearance(space::Segment{{-1, 0, 0}, {1, 0, 0}}, space::Capsule{{{0, -1, 3}, {0, 1, 3}}, 1}),
      2);
  EXPECT_EQ(clearance(Point{-DBL_MAX, 0}, Circle{{DBL_MAX, 0}, DBL_MAX}), DBL_MAX);
}

TEST(Clearance, IsWithinGoesByTheExactValue) {
  // The double nearest √2 is above it, and that nearest √3 is below.
  EXPECT_TRUE(is_within(Point{0, 0}, Point{1, 1}, std::sqrt(2)));
  EXPECT_FALSE(is_within(space::Point{0, 0, 0}, space::Point{1, 1, 1}, std::sqrt(3)));
  EXPECT_TRUE(is_within(Point{1, 0}, Circle{{0, 0}, 2}, -1));
  EXPECT_FALSE(is_within(Point{1, 0}, Circle{{0, 0}, 2}, -1.5));
}

TEST(InvalidInput, MeetsNoCapsuleAndHasNoClearance) {
  const Segment path{{0, 0}, {1, 1}};
  for (const Wall& wall : {Wall{path, -1}, Wall{path, HUGE_VAL}, Wall{{{0, 0}, {NAN, 1}}, 1}}) {
    EXPECT_FALSE(intersects(path, wall) || raycast(path, wall) || is_within(path, wall, 9));
    EXPECT_EQ(classify(path, wall).contact, Contact::invalid);
    EXPECT_TRUE(std::isnan(clearance(path, wall)));
  }
  EXPECT_FALSE(is_within(path, path, NAN) || is_within(path, path, HUGE_VAL));
}

}  // namespace
}  // namespace segcircle::test
