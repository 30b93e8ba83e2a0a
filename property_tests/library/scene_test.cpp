// A scene's answers are those of asking every obstacle.
#include <cfloat>
#include <thread>

#include "library/scenes/search_along.hpp"
#include "support/float_mode.hpp"
#include "support/for_all.hpp"
#include "support/scene_oracle.hpp"

namespace segcircle::test {
namespace {

FOR_EACH_OF((std::array{Geometry::circle, Geometry::wall, Geometry::capsule}), Scenes);

TEST_P(Scenes, AgreeWithTheScanAroundEachHardCase) {
  EXPECT_TRUE(always(
      [](Case c) {
        if (c.geometry() == Geometry::circle)
          c = Case(Geometry::wall,
                   std::array{c[0], c[1], c[2], c[3], 0.0, c[4], c[5], c[4], c[5], c[6]});
        cases::Dice dice(std::bit_cast<std::uint64_t>(c[0]));
        return cases::in_dimension_of(c.geometry(), [&]<class In>(In /*dimension*/) {
          const auto obstacles = obstacles_around<In>(c, dice.between<std::size_t>(1, 20), dice);
          return obstacles.agree_with(obstacles.scene(), cases::mover_of<In>(c));
        });
      },
      25));
}

/// Whole numbers, where ties are the rule, then moved and scaled exactly.
struct Lattice {
  double shift = 0;
  int exponent = 0;
  cases::Dice dice{1};

  double size(std::int64_t most) { return std::ldexp(dice.whole(0, most), exponent); }
  Point place() {
    return {size(60) + std::ldexp(shift, exponent), size(60) - std::ldexp(shift, exponent)};
  }

  Segment stretch(std::int64_t most) {
    const Point start = place();
    const double dx = size(2 * most) - std::ldexp(most, exponent);
    return {start,
            {start.x + (dice.one_in(3) ? 0 : dx), start.y + (dice.one_in(3) ? 0 : size(most))}};
  }

  Obstacles obstacles(std::size_t count) {
    Obstacles all;
    while (all.balls.size() < count) all.balls.push_back({place(), size(2)});
    while (all.capsules.size() < count / 4) all.capsules.push_back({stretch(4), size(1)});
    return all;
  }
};

TEST(SceneOnALattice, AgreesFarFromTheOriginAndAtExtremeScales) {
  for (Lattice lattice : {Lattice{},
                          {0x1p52},
                          {0x1p52, 240},
                          {0, 294},
                          {0, 1015},
                          {0, -300},
                          {0, -660},
                          {0, -1074}}) {
    const Obstacles obstacles = lattice.obstacles(150);
    const Scene scene = obstacles.scene();
    for (int i = 0; i < (lattice.exponent == 0 ? 300 : 20); ++i) {
      ASSERT_TRUE(
          obstacles.agree_with(scene, {lattice.stretch(i % 2 == 0 ? 3 : 40), lattice.size(2)}))
          << lattice.shift << ' ' << lattice.exponent << ' ' << i;
    }
  }
}

TEST(SceneOnALattice, AgreesAtEverySizeWithEitherWidthOfVector) {
  Lattice lattice;
  for (const std::size_t count : {0U, 1U, 7U, 8U, 9U, 63U, 64U, 65U, 513U, 4097U}) {
    const Obstacles obstacles = lattice.obstacles(count);
    const Scene scene = obstacles.scene();
    for (int i = 0; i < 6; ++i) {
      detail::avoids_wide_vectors = i % 2 == 0;
      EXPECT_TRUE(obstacles.agree_with(scene, {lattice.stretch(40), 1})) << count << ' ' << i;
    }
  }
}

TEST(SceneOnALattice, HasTheSameHitsInEveryFloatMode) {
  for (Lattice lattice : {Lattice{}, {0x1p52}, {0, -1074}}) {
    const Obstacles obstacles = lattice.obstacles(200);
    const auto answers_of = [](const Scene& scene, const Segment& path) {
      std::vector<std::size_t> numbers;
      scene.find_hits(path, numbers);
      numbers.push_back(scene.first_hit(path).value_or(SceneHit{999, 0, {}}).circle);
      numbers.push_back(scene.nearest(path).value_or(SceneClearance{999, 0}).obstacle);
      return numbers;
    };
    const Scene usual = obstacles.scene();
    for (const FloatMode& mode : float_modes) {
      const Scene scene = [&] {
        const InFloatMode scope(mode);
        return obstacles.scene();
      }();
      for (int i = 0; i < 40; ++i) {
        const Segment path = i == 0 ? Segment{{-DBL_MAX, 0}, {DBL_MAX, 0}} : lattice.stretch(30);
        ASSERT_EQ(
            in_mode(mode, path, [&](const Segment& pinned) { return answers_of(scene, pinned); }),
            answers_of(usual, path));
      }
    }
  }
}

TEST(SceneOnALattice, AgreesInSpaceAmongLongSlantedCapsules) {
  cases::Dice dice(2);
  for (const double far : {0.0, 0x1p40}) {
    const auto place = [&] {
      return space::Point{far + dice.whole(0, 20), dice.whole(0, 20), dice.whole(0, 20) - far};
    };
    ObstaclesIn<InSpace> obstacles;
    while (obstacles.balls.size() < 300) obstacles.balls.push_back({place(), dice.whole(0, 1)});
    while (obstacles.capsules.size() < 100)
      obstacles.capsules.push_back({{place(), place()}, dice.whole(0, 1) / 2});
    const space::Scene scene = obstacles.scene();
    for (int i = 0; i < 100; ++i) {
      detail::avoids_wide_vectors = i % 2 == 0;
      EXPECT_TRUE(obstacles.agree_with(scene, {{place(), place()}, dice.whole(0, 1)})) << i;
    }
  }
}

TEST(SceneOfWalls, NoRayLeavesAClosedRoomEvenAtACorner) {
  cases::Dice dice(3);
  for (int room = 0; room < 200; ++room) {
    const double far = room % 2 * 1e7;
    std::array<Point, 7> corners{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const double angle = 0.9 * static_cast<double>(i), reach = dice.real(2, 9);
      corners.at(i) = {far + reach * std::cos(angle), far + reach * std::sin(angle)};
    }
    std::vector<Wall> walls(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i)
      walls[i] = {{corners.at(i), corners.at((i + 1) % corners.size())}, 0};
    const Scene scene({}, walls);
    const Point lidar{far + dice.real(-1, 1), far + dice.real(-1, 1)};
    for (const Point& corner : corners) {
      ASSERT_TRUE(scene.first_hit(Ray{lidar, {corner.x - lidar.x, corner.y - lidar.y}})) << room;
      ASSERT_TRUE(scene.first_hit(Segment{lidar, corner})) << room;
      ASSERT_TRUE(scene.first_hit(Ray{lidar, dice.direction()})) << room;
    }
  }
}

TEST(SceneOfWalls, NumbersThemAfterTheCirclesAndGivesATieToTheLower) {
  const std::array<Circle, 1> circles{{{{9, 0}, 1}}};
  const std::array<Wall, 2> walls{{{{{4, 0}, {4, 5}}, 0}, {{{4, -5}, {4, 0}}, 0}}};
  const Scene scene(circles, walls);
  EXPECT_EQ(scene.first_hit(Ray{{0, 0}, {1, 0}}).value_or(SceneHit{}).circle, 1U);
  const SceneClearance nearest = scene.nearest(Point{6, 0}).value_or(SceneClearance{9, 9});
  EXPECT_EQ(nearest.obstacle, 0U);
  EXPECT_EQ(nearest.clearance, 2);
}

TEST(SceneOfOddities, HasDuplicatesHugeCirclesAndInvalidOnes) {
  Lattice lattice;
  Obstacles obstacles = lattice.obstacles(100);
  obstacles.balls.insert(obstacles.balls.end(), 300, obstacles.balls[3]);
  obstacles.balls.insert(obstacles.balls.begin(), {{{0, -1e15}, 1e15},
                                                   {{DBL_MAX, 0}, DBL_MAX},
                                                   {{NAN, 0}, 9},
                                                   {{9, 9}, -9},
                                                   {{9, 9}, HUGE_VAL}});
  obstacles.capsules.insert(obstacles.capsules.begin(),
                            {{{{-DBL_MAX, 30}, {DBL_MAX, 30}}, 0}, {{{0, 0}, {NAN, 9}}, 9}});
  const Scene scene = obstacles.scene();
  for (int i = 0; i < 30; ++i)
    ASSERT_TRUE(obstacles.agree_with(scene, {lattice.stretch(40), 1})) << i;
  for (const MovingCircle& odd : {MovingCircle{{{0, 0}, obstacles.balls[8].center}, 0},
                                  {{{-DBL_MAX, 3}, {DBL_MAX, 9}}, 1},
                                  {{{5, 5}, {5, 5}}, 1e308},
                                  {{{NAN, 0}, {9, 9}}, 1},
                                  {{{0, 0}, {9, 9}}, -1}}) {
    EXPECT_TRUE(obstacles.agree_with(scene, odd));
  }
}

TEST(SceneOfOddities, OrdersImpactsByExactTimeAndATrueTieByNumber) {
  const MovingCircle mover{{{-1e18, 0}, {1e18, 0}}, 1};
  const auto first = [&](const Circle& circle, const Wall& wall) {
    return Scene({&circle, 1}, {&wall, 1})
        .first_impact(mover)
        .value_or(SceneImpact{9, {}})
        .obstacle;
  };
  EXPECT_EQ(first({{4, 0}, 1}, {{{2, -5}, {3, 5}}, 0}), 1U);
  EXPECT_EQ(first({{3, 0}, 1}, {{{2, -5}, {3, 5}}, 0}), 0U);
  EXPECT_EQ(first({{3, 0}, 1}, {{{2, -5}, {2, 5}}, 0}), 0U);
  EXPECT_EQ(first({{-9, 2}, 1}, {{{2, -5}, {2, 5}}, 0}), 1U);
}

TEST(SceneOfOddities, PutsATouchingStartBeforeATimeThatRoundsToZero) {
  const MovingCircle mover{{{0, 0}, {1e300, 0}}, 0};
  const Circle touching{{1, 0}, 1}, just_ahead{{2e-300, 0}, 1e-300};
  const auto first = [&](const std::array<Circle, 2>& circles) {
    return Scene(circles).first_impact(mover).value_or(SceneImpact{9, {}}).obstacle;
  };
  EXPECT_EQ(first({touching, just_ahead}), 0U);
  EXPECT_EQ(first({just_ahead, touching}), 1U);
}

TEST(SceneOfOddities, OutlivesItsInputAndIsAskedFromThreads) {
  std::optional<Scene> original(std::vector<Circle>{{{0, 0}, 5}});
  const Scene copy = *original;
  original.reset();
  std::array<bool, 2> hits{};
  std::thread other([&] { hits[0] = copy.any_hit({{-1, 7}, {7, 1}}); });
  hits[1] = copy.any_hit({{-1, 8}, {7, 1}});
  other.join();
  EXPECT_EQ(hits, (std::array{true, false}));
}

}  // namespace
}  // namespace segcircle::test
