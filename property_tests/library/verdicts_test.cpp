// Cases whose answers are plain on paper. Each is put to the library and to the reference.
#include <cfloat>
#include <cmath>

#include "segcircle/reference.hpp"
#include "segcircle/segcircle.hpp"
#include "segcircle/space.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

using enum Contact;
using enum Side;

constexpr Circle five{{0, 0}, 5};

template <class Path = Segment>
void expect(const Path& path, const Circle& circle, const Relation& relation) {
  EXPECT_EQ(classify(path, circle), relation);
  EXPECT_EQ(reference::classify(path, circle), relation);
  EXPECT_EQ(intersects(path, circle), answers::is_hit(relation));
  EXPECT_EQ(reference::intersects(path, circle), answers::is_hit(relation));
  EXPECT_EQ(intersects_outline(path, circle), relation.crossings > 0);
  EXPECT_EQ(reference::intersects_outline(path, circle), relation.crossings > 0);
  EXPECT_EQ(validate(path, circle), reference::validate(path, circle));
}

constexpr Relation miss{apart, outside, outside, 0};
constexpr Relation tangent{touch, outside, outside, 1};
constexpr Relation through{overlap, outside, outside, 2};

TEST(Verdict, BareBracesMeanASegment) {
  static_assert(noexcept(intersects({{-10, 3}, {10, 3}}, {{0, 0}, 5})));
  EXPECT_FALSE(intersects({{-10, 3}, {-9, 3}}, {{0, 0}, 5}));
  EXPECT_TRUE(reference::intersects({{-10, 3}, {10, 3}}, {{0, 0}, 5}));
}

TEST(Verdict, SlantedTangentTouches) { expect({{-1, 7}, {7, 1}}, five, tangent); }

TEST(Verdict, TangentNudgedOutwardMisses) {
  expect({{-1, std::nextafter(7, 8)}, {7, 1}}, five, miss);
}

TEST(Verdict, TangentNudgedInwardCrossesTwice) {
  expect({{-1, std::nextafter(7, 6)}, {7, 1}}, five, through);
}

TEST(Verdict, ZeroLengthIsAPoint) {
  expect({{1, 1}, {1, 1}}, five, {overlap, inside, inside, 0});
  expect({{3, 4}, {3, 4}}, five, {touch, on, on, 1});
  expect({{4, 4}, {4, 4}}, five, miss);
}

TEST(Verdict, ZeroRadiusOfEitherSignIsAPoint) {
  expect({{0, 0}, {3, 6}}, {{1, 2}, 0.0}, tangent);
  expect({{0, 0}, {3, 6}}, {{1, 2}, -0.0}, tangent);
  expect({{0, 0}, {3, 6}}, {{4, 8}, 0}, miss);
  expect({{1, 2}, {1, 2}}, {{1, 2}, 0}, {touch, on, on, 1});
}

TEST(Verdict, EndsOnTheOutlineAreCrossings) {
  expect({{3, 4}, {-4, 3}}, five, {overlap, on, on, 2});
  expect({{3, 4}, {0, 0}}, five, {overlap, on, inside, 1});
  expect({{3, 4}, {-6, -8}}, five, {overlap, on, outside, 2});
  expect({{3, 4}, {6, 8}}, five, {touch, on, outside, 1});
}

TEST(Verdict, SegmentInsideMeetsTheDiskButNotTheOutline) {
  expect({{1, 2}, {-2, 1}}, five, {overlap, inside, inside, 0});
}

TEST(Verdict, VerticalHitsUpwardAndDownward) {
  expect({{3, -10}, {3, 10}}, five, through);
  expect({{3, 10}, {3, -10}}, five, through);
}

TEST(Verdict, CornerOfTheBoundingBoxMisses) { expect({{4, 4}, {4, 10}}, five, miss); }

TEST(Verdict, RayGoesOnWhereTheSegmentStops) {
  expect({{-10, 3}, {-9, 3}}, five, miss);
  expect(Ray{{-10, 3}, {1, 0}}, five, through);
  expect(Ray{{-10, 3}, {DBL_TRUE_MIN, 0}}, five, through);
  expect(Ray{{-10, 3}, {-1, 0}}, five, miss);
  expect(Ray{{0, 0}, {1, 0}}, five, {overlap, inside, outside, 1});
}

TEST(Verdict, RayWithoutDirectionIsItsOrigin) {
  expect(Ray{{1, 1}, {0, -0.0}}, five, {overlap, inside, inside, 0});
  expect(Ray{{3, 4}, {0, 0}}, five, {touch, on, on, 1});
}

TEST(Verdict, LeastDoubleDecidesAmongTheLargest) {
  const Segment widest{{-DBL_MAX, DBL_MAX}, {DBL_MAX, DBL_MAX}};
  expect(widest, {{0, 0}, DBL_MAX}, tangent);
  expect(widest, {{0, -DBL_TRUE_MIN}, DBL_MAX}, miss);
  expect(widest, {{0, DBL_TRUE_MIN}, DBL_MAX}, through);
}

template <class Value>
void expect_all_different(std::initializer_list<Value> values) {
  for (const Value& a : values) {
    for (const Value& b : values) {
      EXPECT_EQ(a == b, &a == &b);
      EXPECT_EQ(a != b, &a != &b);
    }
  }
}

TEST(Equality, HeedsEveryField) {
  expect_all_different<Point>({{0, 0}, {1, 0}, {0, 1}});
  expect_all_different<Vector>({{0, 0}, {1, 0}, {0, 1}});
  expect_all_different<Segment>({{}, {{1, 0}, {}}, {{}, {1, 0}}});
  expect_all_different<Ray>({{}, {{1, 0}, {}}, {{}, {1, 0}}});
  expect_all_different<Circle>({{}, {{1, 0}, 0}, {{}, 1}});
  expect_all_different<Relation>({{touch, on, on, 1},
                                  {overlap, on, on, 1},
                                  {touch, outside, on, 1},
                                  {touch, on, outside, 1},
                                  {touch, on, on, 2}});
}

TEST(Equality, HeedsEveryFieldInSpace) {
  expect_all_different<space::Point>({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
  expect_all_different<space::Vector>({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
  expect_all_different<space::Segment>({{}, {{1, 0, 0}, {}}, {{}, {1, 0, 0}}});
  expect_all_different<space::Ray>({{}, {{1, 0, 0}, {}}, {{}, {1, 0, 0}}});
  expect_all_different<space::Sphere>({{}, {{1, 0, 0}, 0}, {{}, 1}});
  expect_all_different<space::MovingSphere>({{}, {{{1, 0, 0}, {}}, 0}, {{}, 1}});
}

TEST(Verdict, NotFiniteComesBeforeNegativeRadius) {
  expect({{NAN, 0}, {1, 1}}, {{0, 0}, -1}, {invalid, outside, outside, 0});
  EXPECT_EQ(validate({{NAN, 0}, {1, 1}}, {{0, 0}, -1}), Problem::not_finite);
}

}  // namespace
}  // namespace segcircle::test
