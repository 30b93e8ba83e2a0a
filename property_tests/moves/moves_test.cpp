// Moves whose right answers are known. wander.cpp has the random ones.
#include <gtest/gtest.h>

#include <cfloat>
#include <nlohmann/json.hpp>

#include "promises.hpp"
#include "support/sandbox.hpp"

namespace segcircle::test {
namespace {

FlatRoom room_of(const std::vector<Point>& corners) {
  FlatRoom room;
  add_outline(room, corners);
  return room;
}

Scene walls_of(const std::vector<Wall>& walls) { return Scene({}, walls); }

Scene square() { return room_of({{0, 0}, {10, 0}, {10, 10}, {0, 10}}).scene(); }

MovingCircle going(Point from, Point by, double radius) {
  return {{from, along(from, 1, by)}, radius};
}

TEST(Moves, ReportedCasesEndWhereTheyShould) {
  std::istringstream lines(contents_of(SOURCE_DIR "/property_tests/data/reported-moves.jsonl"));
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    SCOPED_TRACE(line);
    const auto report = nlohmann::json::parse(line);
    const auto segment = [](const std::array<double, 4>& n) {
      return Segment{{n[0], n[1]}, {n[2], n[3]}};
    };
    FlatRoom room;
    if (report.contains("box")) {
      const auto [low, high] = segment(report["box"]);
      add_outline(room, {low, {high.x, low.y}, high, {low.x, high.y}});
    }
    for (const auto& wall : report.value("walls", nlohmann::json::array()))
      room.capsules.push_back({segment(wall), 0});
    const Played played(room, room.scene(), {segment(report["path"]), report["radius"]},
                        report["call"] == "bounce");
    const double allowed = 8 * DBL_EPSILON * played.mover.path.end.x;
    EXPECT_NEAR(played.move.end.x, report["end"][0], allowed);
    EXPECT_NEAR(played.move.end.y, report["end"][1], allowed);
    EXPECT_EQ(played.turns.size(), report["turns"]);
    EXPECT_FALSE(played.move.cut_short || played.leaks());
  }
  EXPECT_EQ(count, 3);
}

TEST(Moves, AFrameInTheOpenEndsWhereItWasAsked) {
  std::vector<Turn> turns(3);
  const Move move = square().slide({{{1, 1}, {2.5, 0.7}}, 0.4}, turns);
  EXPECT_EQ(move.end, (Point{2.5, 0.7}));
  EXPECT_EQ(move.motion, (Vector{1.5, 0.7 - 1}));
  EXPECT_TRUE(turns.empty() && !move.cut_short);
}

TEST(Moves, AlongTheAxesNothingIsLost) {
  std::vector<Turn> turns;
  const Move bounce = square().bounce({{{1, 5}, {9, -3}}, 1}, turns);
  EXPECT_EQ(bounce.end, (Point{9, 5}));
  ASSERT_FALSE(turns.empty());
  EXPECT_EQ(turns[0].obstacle, 0U);
  EXPECT_EQ(turns[0].center, (Point{5, 1}));
  EXPECT_EQ(turns[0].normal, (Vector{0, 1}));
  const Move slide = square().slide({{{1, 5}, {8.1, -3}}, 1});
  EXPECT_EQ(slide.end, (Point{8.1, 1}));
  EXPECT_EQ(slide.motion, (Vector{8.1 - 1, 0}));
}

Point after_walking(const Scene& scene, Point place, Point step, int frames) {
  for (int frame = 0; frame < frames; ++frame) place = scene.slide(going(place, step, 0.5)).end;
  return place;
}

TEST(Moves, ASlideEntersAnExactCorridorAndPassesItsSeamsEitherWay) {
  std::vector<Wall> tiled{{{{10, 1}, {30, 1}}, 0}}, plain = tiled;
  plain.push_back({{{0, 0}, {30, 0}}, 0});
  for (int x = 0; x < 30; ++x) tiled.push_back({{{x + 0.0, 0}, {x + 1.0, 0}}, 0});
  for (const Scene& scene : {walls_of(tiled), walls_of(plain)}) {
    for (const double speed : {0.05, 0.1, 0.2, 0.3}) {
      const int frames = static_cast<int>(std::lround(15 / speed));
      for (const Point start : {Point{1, 0.5}, {1, 1}, {2.2, 0.9}}) {
        EXPECT_NEAR(after_walking(scene, start, {speed, -speed}, frames).x, start.x + 15, 1e-6);
      }
      for (const double press : {-speed, speed}) {
        EXPECT_NEAR(after_walking(scene, {28, 0.5}, {-speed, press}, frames).x, 13, 1e-9);
      }
      // It presses against the ceiling's lip as it goes in.
      EXPECT_GT(after_walking(scene, {9.7, 0.55}, {speed, speed / 8}, frames).x, 20);
    }
  }
}

TEST(Moves, ASlideDropsIntoAShaftAsWideAsItIs) {
  const Scene shaft = walls_of({{{{0, 0}, {5, 0}}, 0},
                                {{{6, 0}, {12, 0}}, 0},
                                {{{5, 0}, {5, -9}}, 0},
                                {{{6, 0}, {6, -9}}, 0}});
  cases::Dice dice(1);
  for (int drop = 0; drop < 100; ++drop) {
    const Point end = after_walking(shaft, {dice.real(5.2, 5.8), 2}, {0, -0.1}, 90);
    EXPECT_TRUE(end.x == 5.5 && end.y < -4) << end.x << ' ' << end.y;
  }
}

TEST(Moves, AMotionThatOverflowsIsCutShortEvenInTheOpen) {
  const Move move = walls_of({}).slide({{{-1e308, 1}, {1e308, 2}}, 0.4});
  EXPECT_TRUE(move.cut_short && move.motion == Vector{});
}

TEST(Moves, ASlideKeepsItsPaceOnASlantedWall) {
  const Scene scene = walls_of({{{{0, 0}, {10, 3}}, 0}});
  Point place{1, 1};
  for (int frame = 0; frame < 100; ++frame) place = scene.slide(going(place, {0.1, -0.1}, 0.4)).end;
  // Along the wall it started at 13 / √109, and gains 0.7 / √109 a frame.
  EXPECT_NEAR(10 * place.x + 3 * place.y, 13 + 100 * 0.7, 1e-11);
  EXPECT_NEAR(10 * place.y - 3 * place.x, 0.4 * std::sqrt(109), 1e-13);
}

TEST(Moves, ACorridorAsWideAsTheMoverPassesASlideAndJamsABounce) {
  const Scene scene =
      walls_of({{{{0, 0}, {5, 0}}, 0}, {{{5, 0}, {9, 0}}, 0}, {{{3, 0.8}, {9, 0.8}}, 0}});
  EXPECT_EQ(scene.slide({{{1, 0.6}, {8, -9}}, 0.4}).end, (Point{8, 0.4}));
  EXPECT_EQ(scene.slide({{{4, 0.4}, {8, 9}}, 0.4}).end, (Point{8, 0.4}));
  EXPECT_EQ(scene.bounce({{{4, 0.4}, {8, 0.4}}, 0.4}).end, (Point{8, 0.4}));
  std::vector<Turn> turns;
  const Move jam = scene.bounce({{{4, 0.4}, {8, 1}}, 0.4}, turns);
  EXPECT_TRUE(jam.cut_short && jam.end == (Point{4, 0.4}) && turns.size() == 2);
  EXPECT_LT(scene.slide({{{1, 0.6}, {8, -9}}, std::nextafter(0.4, 1)}).end.x, 3);
}

TEST(Moves, ABounceThatGrazesUntilItsEndGoesAllTheWay) {
  const Move move = square().bounce({{{1, std::nextafter(10, 0)}, {8, 10}}, 0});
  EXPECT_EQ(move.end.x, 8);
  EXPECT_LT(move.end.y, 10);
}

TEST(Moves, APointIsTurnedBackByAPointAndByAThinWallEndOn) {
  for (const Scene& scene :
       {Scene(std::array{Circle{{3, 4}, 0}}), walls_of({{{{3, 4}, {6, 8}}, 0}})}) {
    std::vector<Turn> turns;
    const Move move = scene.bounce({{{0, 0}, {6, 8}}, 0}, turns);
    ASSERT_EQ(turns.size(), 1U);
    EXPECT_EQ(turns[0].normal, (Vector{-0.6, -0.8}));
    EXPECT_LT(clearance(move.end, Point{0, 0}), 1e-14);
    EXPECT_EQ(scene.slide({{{0, 0}, {6, 8}}, 0}).motion, Vector{});
  }
}

TEST(Moves, FromTheAxisOfAThinWallEitherSideIsOut) {
  for (const double y : {-1, 1})
    EXPECT_EQ(square().slide({{{5, 0}, {6, y}}, 0}).end, (Point{6, y}));
}

TEST(Moves, ADoorThatClosesOnAMoverLetsItOutButNotThrough) {
  const Scene closed = square().with({}, std::array{Wall{{{5, 0}, {5, 10}}, 0.25}});
  EXPECT_EQ(closed.slide({{{4.9, 5}, {9, 7}}, 0.4}).end, (Point{4.9, 7}));
  EXPECT_EQ(closed.slide({{{4.9, 5}, {2, 7}}, 0.4}).end, (Point{2, 7}));
  EXPECT_LT(closed.bounce({{{4.9, 5}, {9, 7}}, 0.4}).end.x, 1);
  const Scene open = closed.only(std::array<std::uint8_t, 5>{1, 1, 1, 1, 0});
  EXPECT_EQ(open.slide({{{4.9, 5}, {9, 7}}, 0.4}).end, (Point{9, 7}));
}

TEST(Moves, ASlideInSpaceFollowsACreaseAndRestsInAPit) {
  const space::Scene groove({}, std::array<space::Capsule, 2>{{{{{-9, -3, 0}, {9, -3, 0}}, 4},
                                                               {{{-9, 3, 0}, {9, 3, 0}}, 4}}});
  const space::Move along_it = groove.slide({{{0, 0, 4}, {7, 1, -9}}, 1});
  EXPECT_EQ(along_it.end, (space::Point{7, 0, 4}));
  EXPECT_EQ(along_it.motion, (space::Vector{7, 0, 0}));
  const space::Scene pit = groove.with(std::array{space::Sphere{{3, 0, 0}, 4}});
  const space::Move in_it = pit.slide({{{0, 0, 4}, {1, 1, -9}}, 1});
  EXPECT_EQ(in_it.end, (space::Point{0, 0, 4}));
  EXPECT_TRUE(in_it.motion == space::Vector{} && !in_it.cut_short);
}

TEST(Moves, AnInvalidMoverStays) {
  for (const MovingCircle& mover : {MovingCircle{{{1, 2}, {NAN, 3}}, 1},
                                    {{{1, 2}, {3, INFINITY}}, 1},
                                    {{{1, 2}, {3, 3}}, -1}}) {
    for (const Move& move : {square().bounce(mover), square().slide(mover)})
      EXPECT_TRUE(move.cut_short && move.end == (Point{1, 2}) && move.motion == Vector{});
  }
}

TEST(Moves, OneThatWouldOverflowStopsBeforeTheWall) {
  const Move move =
      walls_of({{{{-1e308, -1}, {-1e308, 1}}, 0}}).bounce({{{-1.5e308, 0}, {1.5e308, 0}}, 0});
  EXPECT_TRUE(move.cut_short && move.end.x < -1e308 && move.end.x >= -1.5e308);
}

TEST(Moves, OneOfOverAMillionTurnsIsCutShort) {
  std::vector<Turn> turns;
  EXPECT_FALSE(square().bounce({{{5, 5}, {805, 5}}, 1}, turns).cut_short);
  EXPECT_EQ(turns.size(), 100U);
  EXPECT_EQ(turns.back().center, (Point{1, 5}));
  const Move move = square().bounce({{{5, 5}, {1e7, 5}}, 1}, turns);
  EXPECT_TRUE(move.cut_short && move.end == turns.back().center);
  EXPECT_EQ(turns.size(), 1'000'000U);
}

TEST(OnlyAndWith, EveryQueryAnswersAsAFreshSceneOfTheSameObstacles) {
  cases::Dice dice(1);
  const FlatRoom room = pegs(dice);
  const std::span<const Circle> balls = room.balls;
  std::vector<std::uint8_t> first_mask(20), second_mask(room.size());
  for (auto* mask : {&first_mask, &second_mask})
    std::ranges::generate(*mask, [&] { return dice.one_in(4) ? 0 : 7; });
  const Scene derived = Scene(balls.first(20))
                            .only(first_mask)
                            .with(balls.subspan(20))
                            .with({}, room.capsules)
                            .only(second_mask);
  // An invalid obstacle meets nothing, and keeps its number.
  FlatRoom fresh_room = room;
  for (std::size_t i = 0; i < room.size(); ++i) {
    if (second_mask[i] != 0 && (i >= 20 || first_mask[i] != 0)) continue;
    (i < balls.size() ? fresh_room.balls[i].radius : fresh_room.capsules[i - balls.size()].radius) =
        -1;
  }
  const Scene fresh = fresh_room.scene();
  ASSERT_EQ(derived.size(), fresh.size());
  for (int i = 0; i < 500; ++i) {
    const MovingCircle mover{
        {{dice.real(-4, 4), dice.real(-4, 4)}, {dice.whole(-6, 6), dice.whole(-6, 6)}}, 0.25};
    const auto answers = [&](const Scene& scene) {
      std::vector<std::size_t> hits;
      scene.find_hits(mover, hits);
      return std::tuple(hits, scene.any_hit(mover.path),
                        scene.first_hit(mover.path).value_or(SceneHit{99, 0, {}}).circle,
                        scene.first_impact(mover).value_or(SceneImpact{99, {}}).obstacle,
                        scene.nearest(mover.path).value_or(SceneClearance{99, 0}).obstacle,
                        scene.slide(mover).end, scene.bounce(mover).end);
    };
    ASSERT_EQ(answers(derived), answers(fresh));
  }
}

TEST(OnlyAndWith, AMaskOfTheWrongSizeIsRefused) {
  EXPECT_THROW((void)square().only(std::vector<std::uint8_t>(3)), std::invalid_argument);
}

TEST(IsSooner, OrdersImpactsWhoseTimesRoundAlike) {
  const MovingCircle ball{{{-1e17, 0}, {1e17, 0}}, 1}, other{{{1e17, 0}, {-1e17, 0}}, 0.5};
  const Wall wall{{{0, -5}, {0, 5}}, 0};
  const Circle peg{{0, 0}, 1}, elsewhere{{0, 9}, 1};
  ASSERT_EQ(find_impact(ball, wall).value_or(Impact{}).t, 0.5);
  ASSERT_EQ(find_impact(ball, other).value_or(Impact{}).t, 0.5);
  // The ball's centre is then at −2 for the peg, −1 for the wall, and −0.75 for the other.
  EXPECT_TRUE(is_sooner(ball, peg, ball, wall) && !is_sooner(ball, wall, ball, peg));
  EXPECT_TRUE(is_sooner(ball, wall, other, ball) && !is_sooner(other, ball, ball, wall));
  EXPECT_TRUE(is_sooner(other, ball, other, wall) && !is_sooner(other, ball, ball, other));
  EXPECT_TRUE(is_sooner(ball, wall, ball, elsewhere) && !is_sooner(ball, elsewhere, ball, wall));
}

}  // namespace
}  // namespace segcircle::test
