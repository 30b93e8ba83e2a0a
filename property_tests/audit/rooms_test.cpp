// The audit of a whole loop: leaks, sinking and snags.
#include "auditing.hpp"
#include "segcircle/gtest.hpp"
#include "segcircle/scene.hpp"

namespace segcircle::test {
namespace {

class Rooms : public Auditing {
 protected:
  [[nodiscard]] Audited loop(const std::string& response, const std::string& flaw,
                             const std::string& options = "") const {
    return audit("--geometry room --count 60 --response " + response + ' ' + options +
                 " -- room_engine " + response + ' ' + flaw);
  }

  /// In the square from (0, 0) to (10, 10). `row` is x1 y1 x2 y2 r1 hit end_x end_y.
  [[nodiscard]] Audited in_a_square(const std::string& row, const std::string& options = "") const {
    write("log", "ax ay bx by cx cy dx dy x1 y1 x2 y2 r1 hit end_x end_y\n0 0 10 0 10 10 0 10 " +
                     row + '\n');
    return audit("--geometry room --answers log " + options);
  }

  void expect_fault(const std::string& row, const std::string& name, double gap,
                    const std::string& options = "") const {
    const Audited audited = in_a_square(row, options);
    EXPECT_EQ(audited.status, 1) << row;
    ASSERT_EQ(audited.report["number_failures"].size(), 1U) << row;
    EXPECT_EQ(audited.report["number_failures"][0]["end_fault"], name) << row;
    EXPECT_NEAR(audited.report["number_failures"][0]["gap"], gap, 1e-12) << row;
  }
};

TEST_F(Rooms, OurOwnMovesPass) {
  for (const std::string response : {"slide", "bounce"}) {
    for (const char* world : {"", "--precision f32", "--range 0.01:1000 --radius 0.4:0.4"}) {
      const Audited audited = loop(response, "right", world);
      EXPECT_EQ(audited.status, 0) << audited.out;
      EXPECT_EQ(audited.total("with_numbers"), 600);
    }
  }
}

TEST_F(Rooms, EachFlawFailsForItsOwnCause) {
  for (const std::string response : {"slide", "bounce"}) {
    for (const auto& [flaw, count, other, cause] :
         {std::array{"first_wall", "leaks", "snags", "a second wall"},
          {"stops", "snags", "leaks", "stopping at an impact"},
          {"falls", "leaks", "snags", "a start that touches"}}) {
      const Audited audited = loop(response, flaw);
      SCOPED_TRACE(audited.out);
      EXPECT_EQ(audited.status, 1);
      EXPECT_GT(audited.total(count), 20);
      EXPECT_EQ(audited.total(other), 0);
      EXPECT_EQ(audited.report["findings"].at(0)["example"]["cause"], cause);
    }
  }
}

TEST_F(Rooms, AMissingFlagOrEndIsPointedOut) {
  const auto told = [&](const std::string& engine) {
    return run("segcircle audit --geometry room --count 20 -- " + engine).out;
  };
  EXPECT_THAT(told("room_engine bounce right"), HasSubstr("Try --response bounce"));
  EXPECT_THAT(told("room_engine slide skin"), HasSubstr("Try --tolerance 0.02"));
  EXPECT_THAT(told("room_engine slide stops"), Not(HasSubstr("Try")));
  EXPECT_THAT(told("sh -c 'room_engine slide right | cut -c1'"), HasSubstr("No reply has end_x"));
}

TEST_F(Rooms, AFaultIsShrunkDrawnAndReplayed) {
  const Audited audited = loop("bounce", "first_wall", "--html r.html");
  for (const json& finding : audited.report["findings"]) {
    const std::string replay = finding["example"]["replay"];
    EXPECT_LT(replay.find(" |"), 80U) << replay;
    EXPECT_EQ(run(replay).status, 1) << replay;
  }
  EXPECT_THAT(run(audited.report["findings"].at(0)["example"]["replay"]).out,
              HasSubstr("a second wall"));
  EXPECT_THAT(read("r.html"),
              testing::AllOf(HasSubstr("the right bounce"), HasSubstr("engine's end"),
                             HasSubstr(R"(id="a-loop")")));
  EXPECT_EQ(run(R"(grep -E '="[^"]*(nan|inf)[ "L]' r.html)").out, "");
}

TEST_F(Rooms, AToleranceDeclaresASkin) {
  for (const std::string response : {"slide", "bounce"}) {
    EXPECT_GT(loop(response, "skin").total("snags"), 0);
    const Audited audited = loop(response, "skin", "--tolerance 0.0015");
    EXPECT_EQ(audited.status, 0) << audited.out;
    EXPECT_EQ(loop(response, "stops", "--tolerance 0.0015").status, 1);
  }
}

TEST_F(Rooms, AnEndIsJudgedByItsDepthOrItsShortfall) {
  EXPECT_EQ(in_a_square("2 2 8 -2 1 1 8 1").status, 0);
  EXPECT_EQ(in_a_square("2 2 8 -2 1 1 8 4", "--response bounce").status, 0);
  expect_fault("2 2 8 -2 1 1 8 -2", "leak", 3);
  expect_fault("2 2 8 -2 1 1 8 0.75", "sunk", 0.25);
  expect_fault("2 2 8 -2 1 1 3.5 1", "snag", 4.5);
  expect_fault("2 2 8 -2 1 1 8 1", "snag", 1.5, "--response bounce");
  expect_fault("2 2 5 6 1 0 2 2", "snag", 5);
  // With two walls in the way, only the depth is judged.
  EXPECT_EQ(in_a_square("5 3 14 -4 1 1 7 1.5").status, 0);
  EXPECT_EQ(in_a_square("2 2 8 -2 1 1 8 0.75", "--tolerance 0.25").status, 0);
  EXPECT_THAT(in_a_square("2 2 8 -2 1 1 8 nan").out, HasSubstr("not finite"));
}

TEST_F(Rooms, AVerdictThatIsOnlyRoundingHidesNoLeak) {
  expect_fault("5 5 12 12 0 0 12 12", "leak", std::sqrt(8.0), "--allow-ulps 16");
}

TEST_F(Rooms, ABaselineGatesLeaksApartFromSnags) {
  write("base.json", loop("slide", "stops").report.dump());
  EXPECT_EQ(loop("slide", "stops", "--baseline base.json").status, 0);
  EXPECT_THAT(loop("slide", "first_wall", "--baseline base.json").report["objections"].dump(),
              HasSubstr("leaks rose from 0"));
  EXPECT_THAT(loop("bounce", "stops", "--baseline base.json").err,
              HasSubstr("--response was slide"));
}

TEST_F(Rooms, WhatIsNoRoomIsRefusedWithItsCause) {
  for (const auto& [numbers, cause] :
       {std::pair{"5 5 6 6 1 0 0 10 10 10 0 0 10", "opposite walls meet"},
        {"5 0.5 6 6 1 0 0 10 0 10 10 0 10", "starts overlapping"},
        {"5 0 6 6 0 0 0 10 0 10 10 0 10", "starts on a wall"},
        {"-5 0 6 6 1 0 0 10 0 10 10 0 10", "starts outside"}}) {
    write("cases", std::string(numbers) + '\n');
    for (const std::string& command : {"query --geometry room " + std::string(numbers),
                                       std::string("eval --geometry room cases"),
                                       std::string("audit --geometry room --cases cases")}) {
      const Outcome outcome = run("segcircle " + command);
      EXPECT_EQ(outcome.status, 2) << command;
      EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
  }
  EXPECT_THAT(audit("--response slide").err, HasSubstr("only to --geometry room"));
  EXPECT_THAT(audit("--geometry room --convention disk").err, HasSubstr("takes approach"));
}

TEST_F(Rooms, QueryGivesBothEndsAndAPicture) {
  EXPECT_THAT(run("segcircle query --geometry room 2 2 8 -2 1 0 0 10 0 10 10 0 10 --svg r.svg").out,
              testing::ContainsRegex("hit +1\nslide_x +8\nslide_y +1\nbounce_x +8\nbounce_y +4\n"));
  EXPECT_THAT(read("r.svg"), HasSubstr("the right slide"));
}

TEST(SuiteOfRooms, PassesOurMovesAndFailsALoopThatLeaks) {
  using Corners = std::array<Point, 4>;
  const auto scene_of = [](const Corners& p) {
    return Scene({},
                 std::array<Wall, 4>{
                     {{{p[0], p[1]}, 0}, {{p[1], p[2]}, 0}, {{p[2], p[3]}, 0}, {{p[3], p[0]}, 0}}});
  };
  for (const RoomSuite& suite : {RoomSuite(), RoomSuite(RoomSuite().in_floats())}) {
    EXPECT_TRUE(suite.passes([&](const MovingCircle& mover, const Corners& corners) {
      return scene_of(corners).first_impact(mover).has_value();
    }));
    EXPECT_TRUE(suite.keeps_inside([&](const MovingCircle& mover, const Corners& corners) {
      return scene_of(corners).slide(mover).end;
    }));
  }
  const auto through = [](const MovingCircle& mover, const Corners&) { return mover.path.end; };
  EXPECT_THAT(RoomSuite().allow_ulps(16).keeps_inside(through).message(),
              testing::AllOf(HasSubstr("room-f64-tunnels leaks"), HasSubstr("rests sinks")));
}

}  // namespace
}  // namespace segcircle::test
