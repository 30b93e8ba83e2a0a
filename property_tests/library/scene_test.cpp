// A scene's answers are those of asking every obstacle.
#include <cfloat>
#include <thread>

#include "support/float_mode.hpp"
#include "support/for_all.hpp"
#include "support/scene_oracle.hpp"

namespace segcircle::test {
namespace {

FOR_EACH_OF((std::array{Geometry::circle, Geometry::wall}), Scenes);

TEST_P(Scenes, AgreeWithTheScanAroundEachHardCase) {
  EXPECT_TRUE(always(
      [](Case c) {
        if (c.geometry() == Geometry::circle)
          c = Case(Geometry::wall,
                   std::array{c[0], c[1], c[2], c[3], 0.0, c[4], c[5], c[4], c[5], c[6]});
        cases::Dice dice(std::bit_cast<std::uint64_t>(c[0]));
        const Obstacles obstacles = obstacles_around(c, dice.between<std::size_t>(1, 20), dice);
        return scene_agrees_on_each_path(Scene(obstacles.circles, obstacles.walls), obstacles,
                                         cases::mover_of(c));
      },
      40));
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
    while (all.circles.size() < count) all.circles.push_back({place(), size(2)});
    while (all.walls.size() < count / 4) all.walls.push_back({stretch(4), size(1)});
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
    const Scene scene(obstacles.circles, obstacles.walls);
    for (int i = 0; i < (lattice.exponent == 0 ? 300 : 20); ++i) {
      ASSERT_TRUE(scene_agrees_on_each_path(
          scene, obstacles, {lattice.stretch(i % 2 == 0 ? 3 : 40), lattice.size(2)}))
          << lattice.shift << ' ' << lattice.exponent << ' ' << i;
    }
  }
}

TEST(SceneOnALattice, AgreesAtEverySizeAndOnEachTarget) {
  Lattice lattice;
  const std::int64_t usual = hwy::SupportedTargets();
  for (const std::size_t count : {0U, 1U, 7U, 8U, 9U, 63U, 64U, 65U, 513U, 4097U}) {
    const Obstacles obstacles = lattice.obstacles(count);
    const Scene scene(obstacles.circles, obstacles.walls);
    for (int i = 0; i < 3; ++i) {
      const MovingCircle mover{lattice.stretch(40), 1};
      ASSERT_TRUE(on_each_simd_target([&] {
        return scene_agrees_on_each_path(scene, obstacles, mover);
      })) << count;
    }
  }
  EXPECT_EQ(hwy::SupportedTargets(), usual);
}

TEST(SceneOnALattice, HasTheSameHitsInEveryFloatModeAndWithoutHighway) {
  for (Lattice lattice : {Lattice{}, {0x1p52}, {0, -1074}}) {
    const Obstacles obstacles = lattice.obstacles(200);
    const Scene scene(obstacles.circles, obstacles.walls);
    std::vector<detail::Node> memory(detail::nodes_for(200, 50));
    for (const FloatMode& mode : float_modes) {
      const detail::Index index = in_mode(mode, obstacles, [&](const Obstacles& all) {
        return detail::index_in(memory.data(), all.circles.data(), 200, all.walls.data(), 50,
                                detail::walk_in_pairs);
      });
      for (int i = 0; i < 40; ++i) {
        const Segment path = i == 0 ? Segment{{-DBL_MAX, 0}, {DBL_MAX, 0}} : lattice.stretch(30);
        std::vector<std::size_t> expected, found;
        scene.find_hits(path, expected);
        const auto first = in_mode(mode, path, [&](const Segment& pinned) {
          detail::append_hits(index, pinned, found);
          return detail::first_hit_in(index, pinned, StartInside::hit)
              .value_or(detail::Found<Hit>{999, {}})
              .obstacle;
        });
        std::ranges::sort(found);
        ASSERT_EQ(found, expected);
        ASSERT_EQ(first, scene.first_hit(path).value_or(SceneHit{999, 0, {}}).circle);
      }
    }
  }
}

TEST(SceneOnALattice, ARayMeetsAWallAsALongSegmentDoes) {
  Lattice lattice;
  for (int i = 0; i < 20'000; ++i) {
    const auto [a, b] = lattice.stretch(3);
    const Wall wall{lattice.stretch(30), lattice.size(2)};
    const Vector d{b.x - a.x, b.y - a.y};
    const MovingCircle far{{a, {a.x + 1000 * d.x, a.y + 1000 * d.y}}, 0};
    ASSERT_EQ(Scene({}, {&wall, 1}).any_hit(Ray{a, d}),
              fast_reference::classify(far, wall).contact != Contact::apart)
        << i;
  }
}

TEST(SceneOfOddities, HasDuplicatesHugeCirclesAndInvalidOnes) {
  Lattice lattice;
  Obstacles obstacles = lattice.obstacles(100);
  obstacles.circles.insert(obstacles.circles.end(), 300, obstacles.circles[3]);
  obstacles.circles.insert(obstacles.circles.begin(), {{{0, -1e15}, 1e15},
                                                       {{DBL_MAX, 0}, DBL_MAX},
                                                       {{NAN, 0}, 9},
                                                       {{9, 9}, -9},
                                                       {{9, 9}, HUGE_VAL}});
  obstacles.walls.insert(obstacles.walls.begin(),
                         {{{{-DBL_MAX, 30}, {DBL_MAX, 30}}, 0}, {{{0, 0}, {NAN, 9}}, 9}});
  const Scene scene(obstacles.circles, obstacles.walls);
  for (int i = 0; i < 30; ++i)
    ASSERT_TRUE(scene_agrees_on_each_path(scene, obstacles, {lattice.stretch(40), 1})) << i;
  for (const MovingCircle& odd : {MovingCircle{{{0, 0}, obstacles.circles[8].center}, 0},
                                  {{{-DBL_MAX, 3}, {DBL_MAX, 9}}, 1},
                                  {{{5, 5}, {5, 5}}, 1e308},
                                  {{{NAN, 0}, {9, 9}}, 1},
                                  {{{0, 0}, {9, 9}}, -1}}) {
    EXPECT_TRUE(scene_agrees_on_each_path(scene, obstacles, odd));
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
