// A mover's bounces, one at a time and by the million.
#include <algorithm>
#include <cmath>

#include "answers/either_dimension.hpp"
#include "exact/bounce_rules.hpp"
#include "segcircle/scene.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

template <class Mover, class Target>
std::string_view broken_rule(const Mover& mover, const Target& target,
                             const std::optional<Mover>& rest) {
  return fast_reference::broken_bounce_rule(
      reference::encounter_of(mover, target),
      rest ? std::optional(reference::lifted(*rest)) : std::nullopt);
}

FOR_EACH_OF(impact_geometries, Rebounds);

TEST_P(Rebounds, KeepEveryRule) {
  EXPECT_TRUE(always(as_mover([]<class Mover, class Target>(Mover mover, const Target& target) {
                       const auto keeps_them = [&](const auto& still) {
                         if (!broken_rule(mover, still, bounce_off(mover, still)).empty())
                           return false;
                         // Also with almost none of the way left.
                         if (const auto impact = find_impact(mover, still))
                           mover.path.end = impact->center;
                         return broken_rule(mover, still, bounce_off(mover, still)).empty();
                       };
                       if constexpr (is_mover<Target>) {
                         // As the target sees it, but for rounding.
                         mover.path.end = detail::each_axis<PointFor<Mover>>(
                             [](double end, double from, double to) {
                               return std::isfinite(end - (to - from)) ? end - (to - from) : end;
                             },
                             mover.path.end, target.path.start, target.path.end);
                         return keeps_them(BallFor<Mover>{target.path.start, target.radius});
                       } else {
                         return keeps_them(target);
                       }
                     }),
                     150));
}

TEST(ReboundRules, EachCanBeBroken) {
  const Wall floor{{{-10, 0}, {10, 0}}, 0};
  const auto broken = [&](const Segment& path, const std::optional<Segment>& rest,
                          double radius = 1) {
    return broken_rule(MovingCircle{path, 1}, floor,
                       rest ? std::optional(MovingCircle{*rest, radius}) : std::nullopt);
  };
  const Segment down{{0, 5}, {8, -3}};
  const Point above{4, std::nextafter(1, 2)};
  EXPECT_EQ(broken(down, {{above, {8, 5}}}), "");
  EXPECT_EQ(broken(down, std::nullopt), "it bounces exactly when the impact is approaching");
  EXPECT_EQ(broken(down, {{above, {8, 5}}}, 2), "it keeps its radius");
  EXPECT_EQ(broken(down, {{{4, 1.000001}, {8, 5}}}), "it starts beside the impact");
  EXPECT_EQ(broken(down, {{above, above}}), "it goes on as mirrored");
  EXPECT_EQ(broken(down, {{{4, 1}, {8, 5}}}), "from clear, it misses");
  const Segment sinking{{4, 1}, {8, std::nextafter(1, 0)}};
  EXPECT_EQ(broken(sinking, sinking), "from touching, it is not approaching");
}

/// Slanted cushions, with corners of 9 and 31 degrees, and a post.
struct Billiard {
  std::vector<Wall> cushions;
  std::vector<Point> corners;
  Circle post;

  Billiard(Point origin, double thickness) : post{{origin.x + 8.1, origin.y + 1.45}, 0.2} {
    for (const auto& [x, y] : {Point{0, 0}, {10.3, 1.1}, {7.9, 2.05}})
      corners.push_back({origin.x + x, origin.y + y});
    for (std::size_t i = 0; i < corners.size(); ++i)
      cushions.push_back({{corners[i], corners[(i + 1) % 3]}, thickness});
  }

  /// The rest of the way after the first impact, if there is one.
  [[nodiscard]] std::optional<MovingCircle> next(const MovingCircle& ball) const {
    std::optional<MovingCircle> rest;
    double first = HUGE_VAL;
    const auto consider = [&](const auto& obstacle) {
      const std::optional<Impact> impact = find_impact(ball, obstacle);
      if (!impact || !impact->approaching || impact->t >= first) return;
      first = impact->t;
      rest = bounce_off(ball, obstacle);
    };
    for (const Wall& cushion : cushions) consider(cushion);
    consider(post);
    return rest;
  }

  /// Whether the centre is inside, and has sunk into nothing by more than `depth`.
  [[nodiscard]] bool holds(Point center, double radius, double depth) const {
    const MovingCircle still{{center, center}, radius - depth};
    return !collides(still, post) && std::ranges::all_of(cushions, [&](const Wall& cushion) {
      const auto& [a, b] = cushion.axis;
      return (b.x - a.x) * (center.y - a.y) > (b.y - a.y) * (center.x - a.x) &&
             !collides(still, cushion);
    });
  }
};

class SlantedTable : public testing::TestWithParam<double> {};

TEST_P(SlantedTable, AMillionBouncesNeitherLeakNorStick) {
  const double far = GetParam();
  const double depth = 64 * cases::ulp_of(far + 10, cases::Precision::f64);
  cases::Dice dice(4);
  for (int bounces = 0; bounces < 1'000'000;) {
    const Billiard table({far, far}, dice.one_in(2) ? 0 : 0.01);
    const double radius = dice.real(0.01, 0.1);
    Point place{far + 6, far + 1.1};
    for (int frame = 0; frame < 20; ++frame) {
      // Half aim deep into a corner.
      const Point corner = table.corners.at(dice.between<std::size_t>(0, 2));
      const Vector way =
          dice.one_in(2) ? dice.direction() : Vector{corner.x - place.x, corner.y - place.y};
      const double span = dice.magnitude(-2, 4);
      MovingCircle ball{{place, {place.x + span * way.x, place.y + span * way.y}}, radius};
      for (int in_frame = 0; const auto rest = table.next(ball); ++in_frame, ++bounces) {
        ASSERT_LT(in_frame, 20'000) << "stuck after " << bounces;
        ball = *rest;
        ASSERT_TRUE(table.holds(ball.path.start, radius, depth)) << "leaked after " << bounces;
      }
      place = ball.path.end;
      ASSERT_TRUE(table.holds(place, radius, depth)) << "leaked after " << bounces;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, SlantedTable, testing::Values(0, 1e6));

TEST(Rebound, AFrameThatEndsInACornerComesToAStop) {
  cases::Dice dice(5);
  for (int shot = 0; shot < 2000; ++shot) {
    const double far = shot % 2 * 1e6;
    const Billiard table({far, far}, 0);
    const double radius = dice.real(0.01, 0.1);
    // Where the ball touches both cushions of the sharpest corner.
    const double low = std::atan2(1.1, 10.3), high = std::atan2(2.05, 7.9);
    const double along = radius / std::sin((high - low) / 2) * (1 - dice.magnitude(-54, -30));
    MovingCircle ball{
        {{far + 6 * std::cos((low + high) / 2), far + 6 * std::sin((low + high) / 2)},
         {far + along * std::cos((low + high) / 2), far + along * std::sin((low + high) / 2)}},
        radius};
    for (int bounces = 0; const auto rest = table.next(ball); ++bounces) {
      ASSERT_LT(bounces, 2000) << "stuck in shot " << shot;
      ball = *rest;
    }
    ASSERT_TRUE(
        table.holds(ball.path.end, radius, 64 * cases::ulp_of(far + 10, cases::Precision::f64)))
        << shot;
  }
}

/// Where the loop of the docs leaves a point that is shot in a closed polygon.
Point end_of_shot(std::span<const Point> corners, Segment shot) {
  std::vector<Wall> walls(corners.size());
  for (std::size_t i = 0; i < corners.size(); ++i)
    walls[i] = {{corners[i], corners[(i + 1) % corners.size()]}, 0};
  const Scene scene({}, walls);
  MovingCircle point{shot, 0};
  for (int bounces = 0; bounces < 1000; ++bounces) {
    const auto first = scene.first_impact(point);
    if (!first) return point.path.end;
    point = bounce_off(point, walls[first->obstacle]).value_or(point);
  }
  return {NAN, NAN};
}

TEST(Rebound, APointShotAtACornerStaysInItsBox) {
  constexpr std::array<Point, 4> box{{{0, 0}, {10, 0}, {10, 10}, {0, 10}}};
  EXPECT_EQ(end_of_shot(box, {{5, 5}, {12, 12}}), (Point{8, 8}));
  for (const auto& [cx, cy] : box) {
    for (const double x : {0x1p-20, 0.1, 1.0, 2.5, 5.0, 7.0, 9.9}) {
      for (const double y : {0x1p-20, 0.3, 1.0, 3.0, 5.0, 9.0}) {
        for (const double reach : {1.0, 1.25, 2.0, 3.0, 7.3}) {
          const Point end =
              end_of_shot(box, {{x, y}, {x + reach * (cx - x), y + reach * (cy - y)}});
          ASSERT_TRUE(end.x > 0 && end.x < 10 && end.y > 0 && end.y < 10)
              << x << ' ' << y << ' ' << cx << ' ' << cy << ' ' << reach;
        }
      }
    }
  }
}

}  // namespace
}  // namespace segcircle::test
