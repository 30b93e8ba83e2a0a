#include <nlohmann/json.hpp>

#include "support/sandbox.hpp"
#include "support/table.hpp"

namespace segcircle::test {
namespace {

using GeometryFlag = Sandbox;

TEST_F(GeometryFlag, QueryGivesASphereItsZColumns) {
  const std::string command = "segcircle query --geometry sphere -10 1 2 10 1 2 0 0 0 3";
  const auto json = nlohmann::json::parse(run(command + " --json").out);
  const nlohmann::json expected{{"z1", 2},
                                {"cz", 0},
                                {"first_t", 0.4},
                                {"second_t", 0.6},
                                {"nearest_z", 2},
                                {"first_x", -2},
                                {"first_y", 1},
                                {"first_z", 2},
                                {"second_z", 2},
                                {"normal_z", 2.0 / 3},
                                {"reflect_y", 80.0 / 9},
                                {"reflect_z", 160.0 / 9}};
  for (const auto& [name, value] : expected.items()) EXPECT_EQ(json.at(name), value) << name;
  EXPECT_THAT(run(command).out, HasSubstr("first_y    1\nfirst_z    2\nnormal_x"));
  EXPECT_THAT(run("segcircle query -10 3 10 3 0 0 5").out, Not(HasSubstr("_z")));
}

TEST_F(GeometryFlag, QuerySaysWhenPaperAndDoublesDifferInSpace) {
  const std::string command = "segcircle query --geometry sphere 7 -0.2 1.1 7 1.4 -0.1 7 0 0 ";
  EXPECT_THAT(run(command + "0.76").out, HasSubstr("as typed give hit 1, contact touch"));
  EXPECT_THAT(run(command + "0.75").out, Not(HasSubstr("paper")));
}

TEST_F(GeometryFlag, EvalAnswersSpheresAsTheReferenceDoes) {
  write("a.csv",
        "shape,x1,y1,z1,x2,y2,z2,cx,cy,cz,radius,first_z\n"
        "segment,0,0,0,1,1,1,1,1,1,1,mine\n"
        "segment,3,0,0,3,0,10,0,0,5,3,\n"
        "segment,0,0,-9,0,0,-8,0,0,0,2,\n"
        "ray,0,0,-9,0,0,-8,0,0,0,2,\n"
        "ray,0,0,-1e308,0,0,1e308,0,0,0,2,\n"
        "segment,0,0,0,1,1,1,1,1,nan,1,\n");
  const Outcome outcome = run("segcircle eval --geometry sphere a.csv");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("line 6: the direction B - A overflows"));
  EXPECT_THAT(outcome.err, HasSubstr("line 7: cz: 'nan'"));
  EXPECT_THAT(outcome.err, Not(HasSubstr("--geometry")));
  const Table table = table_of(outcome.out);
  ASSERT_EQ(table.size(), 6U);
  EXPECT_EQ(table[0].at("first_z"), "0.4226497308103742");
  EXPECT_EQ(table[0].at("input_first_z"), "mine");
  EXPECT_EQ(table[1].at("contact"), "touch");
  EXPECT_EQ(table[2].at("hit"), "0");
  EXPECT_EQ(table[3].at("second_t"), "11");
  EXPECT_EQ(run("segcircle eval --geometry sphere --reference a.csv").out, outcome.out);
}

TEST_F(GeometryFlag, IsNamedButNeverGuessed) {
  write("a.csv", "x1,y1,z1,x2,y2,z2,cx,cy,cz,r\n-9,0,50,9,0,50,0,0,0,1\n");
  const Outcome outcome = run("segcircle eval a.csv --columns hit");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(table_of(outcome.out).at(0).at("hit"), "1");
  EXPECT_THAT(outcome.err, HasSubstr("--geometry sphere"));
  EXPECT_EQ(run("printf 'x1,y1,x2,y2,cx,cy,r\\n' | segcircle eval").err, "");
}

TEST_F(GeometryFlag, BadUsageNamesItsCause) {
  for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
           {"segcircle query --geometry cube 1", "none is named 'cube'; there are circle, sphere"},
           {"segcircle query {1..10}", "--geometry sphere"},
           {"segcircle query --geometry sphere {1..7}", "takes 10 numbers"},
           {"segcircle query --geometry sphere {1..9} -1", "r: '-1' is a negative radius"},
           {"segcircle query --geometry sphere {1..10} --svg -", "only cases in the plane"},
           {"echo {1..10} | segcircle eval", "--geometry sphere"},
           {"echo {1..7} | segcircle eval --geometry sphere", "--geometry circle"},
           {"echo {1..7} | segcircle eval --columns first_z", "no result column"},
           {"echo x1,y1,x2,y2,cx,cy,r | segcircle eval --geometry sphere", "lacks z1, z2, cz"},
           {"echo x1,y1,x2,y2,cx,cy,r | segcircle eval --geometry sphere", "--geometry circle"}}) {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << command;
  }
}

}  // namespace
}  // namespace segcircle::test
