// A call on many paths gives what a loop would, and a scene's hard shapes keep its answers.
#include "segcircle/arrays.hpp"

#include <cfloat>

#include "library/scenes/search_along.hpp"
#include "support/float_mode.hpp"
#include "support/for_all.hpp"
#include "support/scene_oracle.hpp"

namespace segcircle::test {
namespace {

FOR_EACH_OF(cast_geometries, RaycastEach);

TEST_P(RaycastEach, HasTheBitsOfALoopInEveryFamilyAndMode) {
  cases::in_dimension_of(GetParam(), [&]<class In>(In /*dimension*/) {
    std::vector<typename In::Segment> segments;
    std::vector<typename In::Ray> rays;
    std::vector<typename In::Ball> balls;
    for (unsigned i = 0; i < 150; ++i) {
      for (const cases::Family& family : cases::families(GetParam())) {
        const Case c = cases::make_case(family, 1, i);
        segments.push_back(segment_of<In>(c));
        rays.push_back(cases::ray_of<In>(c));
        balls.push_back(cases::ball_of<In>(c));
      }
    }
    balls[0].radius = -balls[0].radius;
    std::vector<std::optional<typename In::Hit>> hits(balls.size());
    const auto expect_as_a_loop = [&](const auto& paths, StartInside mode) {
      raycast_each(paths, balls, hits, mode);
      for (std::size_t i = 0; i < balls.size(); ++i)
        ASSERT_EQ(cases::ResultBits().add(hits[i]),
                  cases::ResultBits().add(raycast(paths[i], balls[i], mode)))
            << i;
    };
    for (const std::size_t mode : {0U, 1U, 4U}) {
      const InFloatMode scope(float_modes.at(mode));
      expect_as_a_loop(segments, StartInside::hit);
      expect_as_a_loop(rays, StartInside::exit);
    }
    hits.pop_back();
    EXPECT_THROW(raycast_each(segments, balls, hits), std::invalid_argument);
  });
}

/// On a lattice, where ties are the rule. Some paths are invalid, and some come from afar.
template <class In>
void expect_arrays_as_loops(std::int64_t longest) {
  using Point = typename In::Point;
  cases::Dice dice(1);
  const auto near = [&](const Point& point, std::int64_t most) {
    return detail::each_axis<Point>([&](double each) { return each + dice.whole(-most, most); },
                                    point);
  };
  ObstaclesIn<In> all;
  while (all.balls.size() < 700) {
    const Point place = near({}, In::dimension == 2 ? 60 : 15);
    all.balls.push_back({place, dice.whole(0, 2)});
    if (dice.one_in(4)) all.capsules.push_back({{place, near(place, 4)}, dice.whole(0, 1)});
  }
  const auto scene = all.scene().with(std::array{typename In::Ball{near({}, 9), 2}});
  std::vector<typename In::Segment> paths;
  for (const auto& ball : all.balls) {
    const Point start = near(ball.center, 5);
    paths.push_back(
        {dice.one_in(20) && longest > 2 ? near(start, 1 << 20) : start, near(start, longest)});
    if (dice.one_in(50)) paths.back().end.x = NAN;
  }
  std::vector<decltype(scene.first_hit(paths[0]))> hits(paths.size());
  for (const StartInside mode : {StartInside::hit, StartInside::exit, StartInside::ignore}) {
    scene.first_hits(paths, hits, mode);
    for (std::size_t i = 0; i < paths.size(); ++i)
      ASSERT_TRUE(is_same(hits[i], scene.first_hit(paths[i], mode))) << i;
  }
  hits.pop_back();
  EXPECT_THROW(scene.first_hits(paths, hits), std::invalid_argument);
}

TEST(FirstHits, AreThoseOfALoop) {
  for (const bool is_narrow : {true, false}) {
    detail::avoids_wide_vectors = is_narrow;
    for (const std::int64_t longest : {2, 90}) {
      expect_arrays_as_loops<InPlane>(longest);
      expect_arrays_as_loops<InSpace>(longest);
    }
  }
}

TEST(SceneOfCopies, AgreesWithTheScanAndGivesTheFirstCopyThatItSees) {
  cases::Dice dice(1);
  Obstacles all;
  for (int i = 0; i < 400; ++i) {
    const double x = dice.whole(0, 3);
    all.balls.push_back({{4 * x, dice.one_in(9) ? dice.whole(0, 9) : 0}, 1});
    if (i % 4 == 0) all.capsules.push_back({{{x < 2 ? 2.0 : 6.0, -3}, {6, 3}}, 0});
  }
  all.balls.push_back({{1e300, 0}, 1e300});
  const Scene scene = all.scene();
  for (int i = 0; i < 12; ++i) {
    const Segment path{{dice.whole(-4, 16), dice.whole(-4, 4)}, {dice.whole(-4, 16), 0}};
    EXPECT_TRUE(all.agree_with(scene, {path, dice.whole(0, 1)})) << i;
  }
  std::vector<std::uint8_t> mask(100, 1);
  std::fill_n(mask.begin(), 37, 0);
  const Scene pile = Scene(std::vector(100, Circle{{0, 0}, 1})).only(mask);
  EXPECT_EQ(pile.first_hit({{-5, 0}, {5, 0}}).value_or(SceneHit{}).circle, 37U);
  EXPECT_EQ(pile.nearest(Point{5, 5}).value_or(SceneClearance{}).obstacle, 37U);
}

TEST(SceneOfCopies, MergesThoseThatAreEqualWhateverTheirBits) {
  Obstacles all;
  for (int i = 0; i < 200; ++i) {
    all.balls.push_back({{i % 3 == 0 ? -0.0 : 0.0, 0}, i % 2 == 0 ? 1.0 : 2.0});
    all.capsules.push_back({i % 2 == 0 ? Segment{{4, -1}, {5, 1}} : Segment{{5, 1}, {4, -1}}, 0});
  }
  const Scene scene = all.scene();
  for (const Segment& path : {Segment{{-5, 0.3}, {9, 0.2}}, {{9, 0.2}, {0, 0}}, {{0, 0}, {9, 0}}})
    EXPECT_TRUE(all.agree_with(scene, {path, 0}));
  alignas(64) static std::array<char, 1 << 16> memory;
  void* const layer = memory.data();
  detail::build_layer<Point>(layer, all.balls.data(), 200, all.capsules.data(), 200, 0);
  EXPECT_LT(static_cast<const detail::Layer*>(layer)->balls.count, 20U);
  EXPECT_EQ(static_cast<const detail::Layer*>(layer)->capsules.count, 1U);
}

TEST(Nearest, AgreesWithTheScanForSegmentsThatEndFarAway) {
  cases::Dice dice(1);
  Obstacles all;
  for (int i = 0; i < 300; ++i) {
    const Point place{dice.whole(-90, 90), dice.whole(-90, 90)};
    all.balls.push_back({place, dice.whole(0, 1)});
    if (i % 5 == 0) all.capsules.push_back({{place, {place.x + 3, place.y + 1}}, 0});
  }
  const Scene scene = all.scene();
  for (const double far : {1e6, 1e18, 1e100, DBL_MAX}) {
    for (int i = 0; i < 4; ++i) {
      const Point near{dice.whole(-300, 300), dice.whole(-300, 300)};
      const Point end{far * dice.real(-1, 1), far * dice.real(-1, 1)};
      for (const Segment& axis : {Segment{near, end}, {{-far, near.y}, {far, near.y}}})
        EXPECT_TRUE(all.agree_with(scene, {axis, 0.5})) << far;
    }
  }
}

TEST(LongTrail, MeetsWhatItsSegmentsDo) {
  cases::Dice dice(1);
  std::vector<Circle> zones(30, Circle{{0, 0}, 500});
  while (zones.size() < 200)
    zones.push_back({{dice.whole(-40, 40), dice.whole(-40, 40)}, dice.whole(0, 3)});
  std::vector<std::uint8_t> mask(zones.size());
  std::ranges::generate(mask, [&] { return !dice.one_in(5); });
  const Scene scene = Scene(zones).only(mask);
  std::vector<Point> points(1);
  while (points.size() < 3000)
    points.push_back({points.back().x + dice.whole(-1, 1), points.back().y + dice.whole(-1, 1)});
  points[1000].x = NAN;
  points[2000].y = DBL_MAX;
  std::vector<std::size_t> found, expected;
  for (std::size_t zone = 0; zone < zones.size(); ++zone) {
    if (mask[zone] != 0 && any_hit(Polyline{points}, std::span(&zones[zone], 1)))
      expected.push_back(zone);
  }
  scene.find_hits(Polyline{points}, found);
  EXPECT_EQ(found, expected);
  EXPECT_TRUE(expected.size() > 35 && expected.size() < 140) << expected.size();
  EXPECT_LT(found.capacity(), 4 * zones.size());
}

}  // namespace
}  // namespace segcircle::test
