// Arcs: the reference's bits, the laws that they keep, and cases worked by hand.
#include <fstream>

#include "answers/asking.hpp"
#include "io/json.hpp"
#include "segcircle/scene.hpp"
#include "support/arc_oracle.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

FOR_EACH_OF(arc_geometries, Arcs);

std::vector<Point> points_of(const ArcCrossings& crossings) {
  std::vector<Point> points;
  for (const Crossing& crossing : crossings) points.push_back(crossing.point);
  return points;
}

using Points = std::vector<Point>;

Arc backward(const Arc& arc) { return {arc.end, arc.middle, arc.start}; }
BulgeArc backward(const BulgeArc& arc) { return {arc.end, arc.start, -arc.bulge}; }

constexpr Arc upper{{5, 0}, {0, 5}, {-5, 0}};

TEST_P(Arcs, CrossingsHaveTheReferencesBits) { EXPECT_TRUE(always(all_crossings_agree, 30)); }

TEST_P(Arcs, DistancesHaveTheReferencesBits) { EXPECT_TRUE(always(all_distances_agree, 8)); }

TEST_P(Arcs, ReversingOneChangesOnlyTheOrder) {
  EXPECT_TRUE(always([](const Case& c) {
    return cases::with_arcs(c, [](const auto& a, const auto& arc) {
      const ArcCrossings forward = find_crossings(arc, a), back = find_crossings(backward(arc), a);
      Points reversed = points_of(back);
      // A whole circle runs the same way, whichever end is its start.
      if (arc.start != arc.end) std::ranges::reverse(reversed);
      return points_of(forward) == reversed && forward.overlaps == back.overlaps &&
             bits_of_all(find_crossings(a, arc)) == bits_of_all(find_crossings(a, backward(arc))) &&
             clearance(a, arc) == clearance(a, backward(arc));
    });
  }));
}

TEST_P(Arcs, TheyMeetExactlyWhereTheClearanceIsNone) {
  EXPECT_TRUE(always([](const Case& c) {
    return cases::with_arcs(
        c, [](const auto& a, const auto& b) { return intersects(a, b) == is_within(a, b, 0); });
  }));
}

TEST(Arc, SplitAtAnExactPointMeetsWhatTheWholeDoes) {
  // The arc is of radius 25, and the other's points lie on a grid that has four of that circle's.
  EXPECT_TRUE(for_all(
      cases::family_named("small_integers", Geometry::arc_pair),
      [](const Case& c) {
        Case stretched = c;
        for (double& number : stretched) number *= 25.0 / 2;
        const auto other = cases::shape_at<Arc>(stretched, 0);
        constexpr Point a{25, 0}, b{15, 20}, split{0, 25}, d{-25, 0}, e{0, -25};
        const Arc whole{a, b, e}, head{a, b, split}, tail{split, d, e};
        Points parts = points_of(find_crossings(head, other));
        for (const Point& point : points_of(find_crossings(tail, other))) {
          if (point != split) parts.push_back(point);
        }
        const bool overlaps =
            find_crossings(head, other).overlaps || find_crossings(tail, other).overlaps;
        const ArcCrossings all = find_crossings(whole, other);
        return all.overlaps == overlaps && (overlaps || points_of(all) == parts) &&
               clearance(whole, other) == std::min(clearance(head, other), clearance(tail, other));
      },
      3000));
}

TEST(Arc, NumbersOfAnySizesHaveTheReferencesBits) {
  cases::Dice dice(1);
  for (const Geometry geometry : arc_geometries) {
    Case c(geometry);
    for (double& number : c) number = dice.magnitude(-500, 500);
    EXPECT_TRUE(all_crossings_agree(c) && all_distances_agree(c)) << text_of(c);
  }
}

TEST(Arc, ReportedCasesHaveTheirAnswers) {
  std::ifstream file(SOURCE_DIR "/property_tests/data/reported-arcs.jsonl");
  int count = 0;
  for (std::string line; std::getline(file, line); ++count) {
    const io::Json reported = io::Json::parse(line);
    Case c(
        cases::geometry_named(reported["geometry"].get<std::string>()).value_or(Geometry::circle));
    for (std::size_t i = 0; i < c.size(); ++i)
      c[i] = reported["inputs"][std::string(cases::input_names_of(c.geometry())[i])];
    for (answers::Asking* ask : {answers::library_answer, answers::reference_answer}) {
      const answers::Answer answer = ask(c, answers::all_parts);
      for (const answers::Column& column : answers::all_columns(c.geometry())) {
        const io::Json& given = reported["answers"].at(column.name);
        io::Value expected;
        if (!given.is_null())
          expected = given.is_string() ? std::stod(given.get<std::string>()) : given.get<double>();
        EXPECT_EQ(column.value_of(answer), expected) << reported["url"] << ' ' << column.name;
      }
    }
  }
  EXPECT_EQ(count, 5);
}

TEST(Arc, ALineThroughASharedVertexMeetsEachArcThereOnce) {
  cases::Dice dice(1);
  for (int i = 0; i < 2000; ++i) {
    const auto any = [&] { return Point{dice.real(-9, 9), dice.real(-9, 9)}; };
    const Point vertex = any();
    const Ray ray{{vertex.x, -10}, {0, 1}};
    for (const Arc& arc : {Arc{any(), any(), vertex}, Arc{vertex, any(), any()}})
      ASSERT_EQ(std::ranges::count(points_of(find_crossings(ray, arc)), vertex), 1);
  }
}

TEST(Arc, TangentsAreOneCrossingAndAnUlpDecides) {
  const double above = std::nextafter(5, 6), below = std::nextafter(5, 4);
  for (const double ends : {3, 7}) {
    EXPECT_EQ(points_of(find_crossings(upper, Arc{{2, ends}, {0, 5}, {-2, ends}})),
              (Points{{0, 5}}));
    EXPECT_EQ(find_crossings(upper, Arc{{2, ends}, {0, above}, {-2, ends}}).size(),
              ends == 3 ? 2U : 0U);
    EXPECT_EQ(find_crossings(upper, Arc{{2, ends}, {0, below}, {-2, ends}}).size(),
              ends == 3 ? 0U : 2U);
  }
}

TEST(Arc, OnOneCircleTheyOverlapTouchOrLieApart) {
  EXPECT_TRUE(find_crossings(upper, Arc{{4, 3}, {3, 4}, {0, 5}}).overlaps);
  EXPECT_TRUE(find_crossings(upper, BulgeArc{{-5, 0}, {5, 0}, -1}).overlaps);
  EXPECT_EQ(points_of(find_crossings(upper, BulgeArc{{-5, 0}, {5, 0}, 1})),
            (Points{{5, 0}, {-5, 0}}));
  EXPECT_EQ(points_of(find_crossings(upper, Arc{{0, -5}, {-3, -4}, {-5, 0}})), (Points{{-5, 0}}));
  EXPECT_FALSE(intersects(upper, Arc{{0, -5}, {3, -4}, {4, -3}}));
}

TEST(Arc, WholeCirclesRunAnticlockwiseFromTheirStarts) {
  const Circle left{{0, 0}, 5}, right{{8, 0}, 5};
  EXPECT_EQ(points_of(find_crossings(left, right)), (Points{{4, 3}, {4, -3}}));
  EXPECT_EQ(points_of(find_crossings(Arc{{0, 5}, {0, -5}, {0, 5}}, right)),
            (Points{{4, -3}, {4, 3}}));
  EXPECT_TRUE(std::isnan(find_crossings(left, right)[0].t));
  EXPECT_TRUE(find_crossings(left, left).overlaps);
}

TEST(Arc, ItsCentreMayLieBeyondTheLargestDouble) {
  constexpr double least = 0x1p-1074;
  constexpr Arc flat{{4, 0}, {2, least}, {0, 0}};
  EXPECT_EQ(points_of(find_crossings({{-1, 0}, {5, 0}}, flat)), (Points{{0, 0}, {4, 0}}));
  EXPECT_EQ(points_of(find_crossings({{-1, least}, {5, least}}, flat)), (Points{{2, least}}));
  EXPECT_EQ(clearance(flat, Point{2, 0}), least);
}

TEST(Arc, TheNearestPointIsTheEarliestInATie) {
  EXPECT_EQ(find_nearest(upper, {0, 0}).point, upper.start);
  EXPECT_EQ(find_nearest(backward(upper), {0, -9}).point, upper.end);
  EXPECT_EQ(find_nearest(upper, {6, 8}).point, (Point{3, 4}));
}

TEST(Arc, ThreeRootsThatCancelGiveAnExactClearance) {
  // The centres are 4·√2 apart, and the radii are √2 and 3·√2: a tangent, but for one end.
  constexpr Arc small{{1, -1}, {1, 1}, {-1, 1}}, large{{1, 7}, {1, 1}, {7, 1}};
  EXPECT_EQ(clearance(small, large), 0);
  // The radii are 5, and the centres 13 apart.
  constexpr Arc facing{{0, 12}, {5, 7}, {10, 12}};
  EXPECT_TRUE(is_within(upper, facing, 3));
  EXPECT_FALSE(is_within(upper, facing, std::nextafter(3, 0)));
  EXPECT_EQ(clearance(upper, Wall{{{-9, 7}, {9, 7}}, 2}), 0);
}

TEST(Arc, AnInvalidOneMeetsNothingAndSaysWhy) {
  constexpr Arc beyond{{0, 0}, {3, 0}, {2, 0}};
  EXPECT_EQ(validate(beyond), Problem::middle_beyond_end);
  EXPECT_EQ(validate(BulgeArc{{0, 0}, {1, 0}, NAN}), Problem::not_finite);
  EXPECT_EQ(validate(upper, Circle{{0, 0}, -1}), Problem::negative_radius);
  EXPECT_EQ(validate(Arc{{0, 0}, {0, 0}, {2, 0}}), Problem::none);
  for (const double x : {-1, 1, 3, 4}) EXPECT_FALSE(intersects({{x, -1}, {x, 1}}, beyond));
  EXPECT_TRUE(find_crossings(Circle{{1, 0}, -5}, upper).empty());
  EXPECT_TRUE(std::isnan(clearance(beyond, upper)) &&
              std::isnan(find_nearest(beyond, {}).distance));
  EXPECT_FALSE(is_within(beyond, upper, 99) || is_within(upper, upper, HUGE_VAL));
}

template <class Shape>
constexpr bool any_mover_or_scene_takes =
    requires(Shape shape) { collides(MovingCircle{}, shape); } ||
    requires(Shape shape) { find_impact(MovingCircle{}, shape); } ||
    requires(Scene scene, Shape shape) { scene.any_hit(shape); } ||
    requires(Scene scene, Shape shape) { scene.nearest(shape); };

static_assert(any_mover_or_scene_takes<Wall> && !any_mover_or_scene_takes<Arc> &&
              !any_mover_or_scene_takes<BulgeArc>);

}  // namespace
}  // namespace segcircle::test
