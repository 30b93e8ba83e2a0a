// Arcs in the program: its answers, its pictures and its audit.
#include <iterator>
#include <set>
#include <sstream>

#include "auditing.hpp"
#include "segcircle/arc.hpp"
#include "segcircle/gtest.hpp"

namespace segcircle::test {
namespace {

class ProgramOfArcs : public Auditing {
 protected:
  /// Of a segment against the upper half of the circle of radius 5.
  [[nodiscard]] Audited logged(const std::string& segment, const std::string& names,
                               const std::string& reply) const {
    write("log", "x1 y1 x2 y2 ax ay mx my bx by " + names + '\n' + segment + " 5 0 0 5 -5 0 " +
                     reply + '\n');
    return audit("--geometry arc --answers log");
  }
};

TEST_F(ProgramOfArcs, EachGeometryHasItsColumns) {
  EXPECT_EQ(run("echo -10 3 10 3 5 0 -5 0 1 | segcircle eval --geometry bulge_arc").out,
            "x1,y1,x2,y2,ax,ay,bx,by,bulge,hit,overlaps,crossings,distance,first_t,first_x,first_y,"
            "second_t,second_x,second_y,error\n-10,3,10,3,5,0,-5,0,1,1,0,2,0,0.3,-4,3,0.7,4,3,\n");
  EXPECT_EQ(
      run("echo 5 0 0 5 -5 0 4 3 3 4 0 5 | segcircle eval --geometry arc_pair | cut -d, -f13-").out,
      "hit,overlaps,crossings,distance,first_x,first_y,second_x,second_y,error\n1,1,0,0,,,,,\n");
}

TEST_F(ProgramOfArcs, AnInvalidArcIsNamedByItsLine) {
  write("cases", "0 0 1 1 0 0 1 1 2 0\n0 0 1 1 0 0 3 0 2 0\n");
  for (const std::string command : {"eval cases", "audit --engine segcircle --cases cases"}) {
    const Outcome outcome = run("segcircle " + command + " --geometry arc");
    EXPECT_NE(outcome.status, 0);
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("2"), HasSubstr("middle is beyond an end")));
  }
  EXPECT_EQ(audit("--geometry arc --radius 1:2").status, 2);
  EXPECT_EQ(audit("--geometry arc_pair --convention ray").status, 2);
}

TEST_F(ProgramOfArcs, TheLibraryPassesAndTheTextbookFailsOnFlatArcs) {
  for (const std::string geometry : {"arc", "bulge_arc", "arc_pair"}) {
    const std::string options = "--count 20 --geometry " + geometry;
    EXPECT_EQ(audit(options + " --engine segcircle --allow-number-ulps 0").status, 0) << geometry;
    const Outcome textbook =
        run("segcircle audit --engine textbook --html r.html --range 1e-9:1e9 " + options);
    EXPECT_EQ(textbook.status, 1);
    EXPECT_THAT(textbook.out, HasSubstr("Likely cause, a flat arc"));
    EXPECT_THAT(read("r.html"),
                testing::AllOf(HasSubstr("<polyline"), HasSubstr(R"(id="an-arc")")));
    EXPECT_EQ(run(R"(grep -E '="[^"]*(nan|inf)[ ",]' r.html)").out, "");
  }
  EXPECT_EQ(audit("--count 20 --geometry arc --convention ray --engine segcircle").status, 0);
}

TEST_F(ProgramOfArcs, AVerdictsGapIsHowFarTheShapesAreFromIt) {
  const auto gap = [&](const std::string& segment, const std::string& hit) {
    return logged(segment, "hit", hit).report["failures"].at(0)["gap"];
  };
  EXPECT_EQ(gap("-9 7 9 7", "1"), 2);
  EXPECT_EQ(gap("-9 4.5 9 4.5", "0"), 0.5);     // Up, to the tangent.
  EXPECT_EQ(gap("-9 0.25 9 0.25", "0"), 0.25);  // Down, past the ends.
  EXPECT_EQ(gap("0 0 0 5.125", "0"), 0.125);
  EXPECT_EQ(gap("-9 5 9 5", "0"), 0);
  // A crossing at an end does not excuse missing the other one.
  EXPECT_GT(gap("5 0 -7 6", "0"), 1);
}

TEST_F(ProgramOfArcs, ACrossingIsRightIfItIsOnBothCurves) {
  const std::string names = "hit first_t first_x first_y";
  EXPECT_EQ(logged("-10 3 10 3", names, "1 0.3 -4 3").status, 0);
  EXPECT_EQ(logged("-10 5 10 5", names, "1 0.4999999995 -1e-8 5").status, 0);
  EXPECT_EQ(logged("-10 3 10 3", names, "1 0.3 -4.00000001 3").status, 1);
  EXPECT_THAT(logged("-10 3 10 3", names, "1 0.7 4 3").out, HasSubstr("the wrong root"));
}

TEST_F(ProgramOfArcs, QueryDrawsBothCurvesAndTheirCrossings) {
  const std::string picture =
      run("segcircle query --geometry arc_pair 5 0 0 5 -5 0 11 0 6 5 1 0 --svg -").out;
  EXPECT_THAT(picture, testing::ContainsRegex("<polyline.*<polyline.*1 crossing<"));
}

TEST_F(ProgramOfArcs, QueryDrawsAllOfANearlyWholeCircle) {
  for (const std::string bulge : {"20000", "1e300"}) {
    const std::string picture =
        run("segcircle query --geometry bulge_arc 0 -1 0 1 -1 0 1 0 " + bulge + " --svg -").out;
    const std::size_t from = picture.find('"', picture.find("<polyline")) + 1;
    std::istringstream points(picture.substr(from, picture.find('"', from) - from));
    const std::set<std::string> distinct(std::istream_iterator<std::string>(points), {});
    EXPECT_GE(distinct.size(), 96) << picture;
  }
}

TEST_F(ProgramOfArcs, QuerySaysWhatTheDecimalsGiveOnPaper) {
  EXPECT_THAT(run("segcircle query --geometry arc -0.2 1.1 1.4 -0.1 0.76 0 0 0.76 -0.76 0").out,
              HasSubstr("On paper, the decimals as typed give hit 1, crossings 1."));
  EXPECT_THAT(run("segcircle query --geometry bulge_arc -9 5 9 5 5 0 -5 0 1").out,
              testing::Not(HasSubstr("On paper")));
}

TEST(SuitesOfArcs, PassTheLibraryAndFailAChord) {
  const auto meets = [](const auto& a, const auto& b) -> decltype(intersects(a, b)) {
    return intersects(a, b);
  };
  EXPECT_TRUE(ArcSuite().passes(meets));
  EXPECT_TRUE(BulgeArcSuite().in_floats().passes(meets));
  EXPECT_TRUE(ArcPairSuite().convention(SuiteConvention::outline).passes(meets));
  EXPECT_FALSE(ArcSuite().allow_ulps(16).passes([](const Segment& segment, const Arc& arc) {
    return intersects(segment, BulgeArc{arc.start, arc.end, 0});
  }));
}

}  // namespace
}  // namespace segcircle::test
