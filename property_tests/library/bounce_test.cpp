#include <algorithm>
#include <cmath>

#include "answers/either_dimension.hpp"
#include "exact/bounce_rules.hpp"
#include "support/for_all.hpp"

namespace segcircle::test {
namespace {

constexpr int million = 1'000'000;

FOR_EACH_OF(cast_geometries, Bounces);

TEST_P(Bounces, KeepEveryRule) {
  EXPECT_TRUE(always(as_segment_and_ray([]<class Path>(Path path, const auto& ball) {
    const auto keeps_them = [&] {
      return fast_reference::broken_bounce_rule(path, ball, bounce_off(path, ball)).empty();
    };
    if (!keeps_them()) return false;
    if constexpr (requires { path.end; }) {
      // Also with almost none of the segment left.
      if (const auto hit = raycast(path, ball)) path.end = hit->point;
      return keeps_them();
    }
    return true;
  })));
}

TEST(BounceRules, EachCanBeBroken) {
  const auto broken = [](const Segment& path, const std::optional<Segment>& rest) {
    return fast_reference::broken_bounce_rule(path, {{0, 0}, 5}, rest);
  };
  const Segment in{{-10, 0}, {10, 0}};
  const Point outside{std::nextafter(-5, -6), 0};
  EXPECT_EQ(broken(in, {{outside, {-20, 0}}}), "");
  EXPECT_EQ(broken(in, std::nullopt), "it bounces exactly when the cast hits");
  EXPECT_EQ(broken(in, {{{-5.0000001, 0}, {-20, 0}}}), "it starts beside the hit");
  EXPECT_EQ(broken(in, {{{NAN, 0}, {-20, 0}}}), "it starts beside the hit");
  EXPECT_EQ(broken(in, {{outside, {-HUGE_VAL, 0}}}), "it goes on as mirrored");
  EXPECT_EQ(broken(in, {{{-5, 0}, {-20, 0}}}), "from outside, it misses");
  const Segment out{{0, 0}, {5, 0}};
  EXPECT_EQ(broken(out, {{{5, 0}, {5, 0}}}), "from inside, it starts inside");
  EXPECT_EQ(broken(out, {{{std::nextafter(5, 0), 0}, {5, 0}}}),
            "from inside, its end is inside or has come nearer");
  EXPECT_EQ(broken({{NAN, 0}, {}}, Segment{}), "invalid input has no bounce");
}

TEST(Bounce, AStepAcrossAPowerOfTwoCanBeAQuarterLonger) {
  const Segment shot{{-1.4817616582978219, 1.8763022906475442},
                     {-0.51823834170217808, 0.12369770935245594}};
  const Circle ball{{0.17369323760647282, -1.1348939977208943}, 2.436252900974746};
  const Point hit = raycast(shot, ball).value_or(Hit{}).point;
  const Point start = bounce_off(shot, ball).value_or(Segment{}).start;
  EXPECT_EQ((Point{start.x - hit.x, start.y - hit.y}), (Point{-1.25 * 0x1p-51, 1.25 * 0x1p-51}));
}

TEST(Bounce, TheRestOfASegmentIsMirrored) {
  EXPECT_EQ(bounce_off({{-10, 0}, {10, 0}}, {{0, 0}, 5}),
            (Segment{{std::nextafter(-5, -6), 0}, {-20, 0}}));
  EXPECT_EQ(bounce_off(Ray{{0, 0}, {2, 0}}, {{0, 0}, 5}),
            (Ray{{std::nextafter(5, 0), 0}, {-2, 0}}));
}

TEST(Bounce, AFrameThatEndsOnTheCushionEndsInside) {
  const Circle table{{0, 0}, 5};
  const double inside = std::nextafter(5, 0);
  EXPECT_EQ(bounce_off({{4, 0}, {5, 0}}, table), (Segment{{inside, 0}, {inside, 0}}));
  EXPECT_EQ(bounce_off({{0, 0}, {15, 0}}, table), (Segment{{inside, 0}, {-inside, 0}}));
  EXPECT_EQ(bounce_off({{0, 0}, {8, 0}}, table), (Segment{{inside, 0}, {2, 0}}));
}

TEST(Bounce, EveryFrameOnARoundTableComesToAnEndInside) {
  cases::Dice dice(3);
  for (int frame = 0; frame < million / 10; ++frame) {
    const double r = dice.magnitude(-8, 8);
    const Circle table{{r * dice.real(-9, 9), r * dice.real(-9, 9)}, r};
    const auto at_radii = [&](double radii) {
      const Vector way = dice.direction();
      return Point{table.center.x + radii * r * way.x, table.center.y + radii * r * way.y};
    };
    // Most end within rounding of the cushion.
    Segment rest{at_radii(dice.real(0, 0.9)), at_radii(dice.one_in(4) ? dice.real(1, 9) : 1)};
    for (int bounces = 0; const auto next = bounce_off(rest, table); ++bounces) {
      ASSERT_LT(bounces, 20) << "stuck in frame " << frame;
      rest = *next;
    }
    ASSERT_EQ(classify(rest, table).end, Side::inside) << "leaked in frame " << frame;
  }
}

TEST(Bounce, AnEndMirroredPastTheLargestDoubleIsInfinite) {
  const Segment shot{{-0x1p1023, 0}, {0x1p1023, 0}};
  const Circle table{shot.start, 0x1p1000};
  EXPECT_EQ(bounce_off(shot, table).value_or(shot).end, (Point{-HUGE_VAL, 0}));
  EXPECT_EQ(bounce_off(shot, table), reference::bounce_off(shot, table));
}

TEST(Bounce, MayStartInsideAnotherCircleThatTouches) {
  const Circle left{{-1, 0}, 1};
  const Circle right{{1, 0}, 1};
  const Ray rest = bounce_off(Ray{{0, 5}, {-1e-20, -5}}, left).value_or(Ray{{9, 9}, {}});
  EXPECT_FALSE(intersects(rest, left));
  EXPECT_EQ(classify(rest, right).start, Side::inside);
}

TEST(Bounce, AMillionStayOnARoundTable) {
  cases::Dice dice(1);
  for (int shot = 0; shot < 100; ++shot) {
    const double r = dice.magnitude(-8, 8);
    const Circle table{{r * dice.real(-9, 9), r * dice.real(-9, 9)}, r};
    // From head-on down to a graze along the cushion.
    const double out = r * (1 - dice.magnitude(-44, -1));
    const Vector way = dice.direction();
    Ray ball{{table.center.x + out * way.x, table.center.y + out * way.y}, {-way.y, way.x}};
    for (int i = 0; i < million / 100; ++i) {
      const Ray next = bounce_off(ball, table).value_or(ball);
      ASSERT_NE(next.origin, ball.origin) << "stuck in shot " << shot;
      ASSERT_EQ(classify(next, table).start, Side::inside) << "leaked in shot " << shot;
      ball = next;
    }
    EXPECT_NEAR(std::hypot(ball.direction.x, ball.direction.y), 1, 1e-12);
  }
}

TEST(Bounce, AMillionAmongScatteredCirclesEnterNone) {
  cases::Dice dice(2);
  std::vector<Circle> pegs;
  for (const double x : {-3, 0, 3}) {
    for (const double y : {-3, 0, 3}) {
      pegs.push_back({{x + dice.real(-0.1, 0.1), y + dice.real(-0.1, 0.1)}, dice.real(1, 1.35)});
    }
  }
  for (int bounces = 0; bounces < million;) {
    // Each frame grazes a peg, or all but, and then goes where it will.
    const auto [center, r] = pegs[dice.between<std::size_t>(0, pegs.size() - 1)];
    const Vector way = dice.direction();
    const double height = r * (1 - dice.magnitude(-56, -7));
    const auto along = [&](double t) {
      return Point{center.x + t * way.x - height * way.y, center.y + t * way.y + height * way.x};
    };
    std::optional<Segment> rest = Segment{along(-0.25), along(dice.magnitude(-30, 4))};
    while (rest) {
      const Circle* first = nullptr;
      double first_t = HUGE_VAL;
      for (const Circle& peg : pegs) {
        const std::optional<Hit> hit = raycast(*rest, peg);
        if (!hit) continue;
        ASSERT_GT(hit->t, 0) << "stuck or leaked after " << bounces;
        if (hit->t < first_t) std::tie(first, first_t) = std::pair(&peg, hit->t);
      }
      if (first == nullptr) break;
      rest = bounce_off(*rest, *first);
      ASSERT_TRUE(rest && !intersects(*rest, *first)) << "after " << bounces;
      ++bounces;
    }
  }
}

}  // namespace
}  // namespace segcircle::test
