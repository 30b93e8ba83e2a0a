#include <nlohmann/json.hpp>
#include <regex>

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
  EXPECT_THAT(outcome.err, HasSubstr("line 7: cz: 'nan'"));
  EXPECT_THAT(outcome.err, Not(HasSubstr("--geometry")));
  const Table table = table_of(outcome.out);
  ASSERT_EQ(table.size(), 6U);
  EXPECT_EQ(table[4].at("first_z"), "-2");
  EXPECT_EQ(table[0].at("first_z"), "0.4226497308103742");
  EXPECT_EQ(table[0].at("input_first_z"), "mine");
  EXPECT_EQ(table[1].at("contact"), "touch");
  EXPECT_EQ(table[2].at("hit"), "0");
  EXPECT_EQ(table[3].at("second_t"), "11");
  EXPECT_EQ(run("segcircle eval --geometry sphere --reference a.csv").out, outcome.out);
}

TEST_F(GeometryFlag, ReportedCasesHaveTheirKnownAnswers) {
  const auto reported = nlohmann::ordered_json::parse(
      contents_of(SOURCE_DIR "/property_tests/data/reported-other.json"));
  ASSERT_EQ(reported.size(), 4U);
  for (const auto& row : reported) {
    std::string command =
        "segcircle query --json --geometry " + row.at("geometry").get<std::string>();
    for (const auto& input : row.at("inputs")) command += ' ' + input.dump();
    const auto answer = nlohmann::ordered_json::parse(run(command).out);
    for (const auto& [name, known] : row.at("answers").items()) {
      const bool is_a_count = known.is_string() && answer.at(name).is_number();
      EXPECT_EQ(is_a_count ? nlohmann::ordered_json(answer.at(name).dump()) : answer.at(name),
                known)
          << row.at("id") << name;
    }
  }
}

TEST_F(GeometryFlag, AnImpactHasItsOwnColumnsAndAMissHasThemEmpty) {
  write("a", "0 5 8 -3 1 -10 0 10 0 0\n0 5 8 3 1 -10 0 10 0 0\n");
  const std::string out = run("segcircle eval --geometry wall a").out;
  EXPECT_EQ(out,
            "x1,y1,x2,y2,r1,x3,y3,x4,y4,r2,hit,contact,start,end,first_t,first_x,first_y,normal_x,"
            "normal_y,"
            "point_x,point_y,approaching,reflect_x,reflect_y,error\n"
            "0,5,8,-3,1,-10,0,10,0,0,1,overlap,outside,outside,0.5,4,1,0,1,4,0,1,8,8,\n"
            "0,5,8,3,1,-10,0,10,0,0,0,apart,outside,outside,,,,,,,,,,,\n");
  EXPECT_EQ(run("segcircle eval --geometry wall --reference a").out, out);
  EXPECT_THAT(run("segcircle query --geometry wall -1 .8 1 .8 .1 -1 0 1 0 .7").out,
              HasSubstr("as typed give hit 1, contact touch"));
}

TEST_F(GeometryFlag, ACapsuleHasTheColumnsOfAWallWithZ) {
  write("a", "0 6 8 8 -6 -8 2 -10 0 0 10 0 0 3\n0 50 3 0 -50 3 1 -10 0 0 10 0 0 1\n");
  const std::string out = run("segcircle eval --geometry capsule a").out;
  EXPECT_EQ(
      out,
      "x1,y1,z1,x2,y2,z2,r1,x3,y3,z3,x4,y4,z4,r2,hit,contact,start,end,first_t,first_x,first_y,"
      "first_z,normal_x,normal_y,normal_z,point_x,point_y,point_z,approaching,reflect_x,"
      "reflect_y,reflect_z,error\n"
      "0,6,8,8,-6,-8,2,-10,0,0,10,0,0,3,1,overlap,outside,outside,0.25,2,3,4,0,0.6,0.8,2,1.8,2.4,"
      "1,8,12,16,\n"
      "0,50,3,0,-50,3,1,-10,0,0,10,0,0,1,0,apart,outside,outside,,,,,,,,,,,,,,,\n");
  EXPECT_EQ(run("segcircle eval --geometry capsule --reference a").out, out);
  // As a path, the axis would be elsewhere when the mover passes.
  const std::string graze = " -1 .8 -1 -1 .8 1 .1 -2 0 0 9 0 0 .7";
  EXPECT_THAT(run("segcircle query --geometry capsule" + graze).out,
              HasSubstr("as typed give hit 1, contact touch"));
  EXPECT_THAT(run("segcircle query --geometry moving_sphere" + graze).out, Not(HasSubstr("paper")));
}

TEST_F(GeometryFlag, TheFileOfAnotherGeometryIsNeverReadSilently) {
  const std::array names{"circle", "sphere", "moving_circle", "wall", "moving_sphere", "capsule"};
  ASSERT_EQ(run("ln -s \"$SOURCE\"/reference/suite/suite-f64.csv circle; for each in sphere "
                "moving_circle wall moving_sphere capsule; do "
                "head -3 \"$SOURCE\"/reference/suite/suite-$each-f64.csv >$each; done")
                .status,
            0);
  for (const std::string file : names) {
    for (const std::string flag : names) {
      if (file != "capsule" && flag != "capsule") continue;
      const Outcome outcome = run("segcircle eval --geometry " + flag + ' ' + file);
      if (file == flag) {
        EXPECT_EQ(outcome.err, "");
      } else {
        EXPECT_THAT(outcome.err, HasSubstr("--geometry " + file)) << flag;
      }
    }
  }
  EXPECT_THAT(run("cut -d, -f4-17 capsule | segcircle eval --geometry wall").err,
              HasSubstr("look like those of --geometry moving_sphere or --geometry capsule"));
}

TEST_F(GeometryFlag, ACapsuleIsDrawnWithItsGapToScale) {
  // The path is skew to the axis and 3 above it, and r2 is 1.
  const std::string svg =
      run("segcircle query --geometry capsule -4 -9 3 6 9 3 0 -9 0 0 9 0 0 1 --svg -").out;
  std::smatch axis, path;
  ASSERT_TRUE(std::regex_search(
      svg, axis,
      std::regex(R"re(d="M\S+ (\S+)L\S+ \1" stroke="#2563eb" stroke-width="([^"]+)")re")));
  ASSERT_TRUE(
      std::regex_search(svg, path, std::regex(R"re(d="M\S+ (\S+)L\S+ \1" stroke="#1f2933")re")));
  const double radius = (std::stod(axis[2]) - 1) / 2;
  EXPECT_NEAR(std::stod(axis[1]) - std::stod(path[1]), 3 * radius, 0.05);
}

TEST_F(GeometryFlag, EachIsDrawnAtAnyScale) {
  const Outcome outcome = run(R"(set -e
for kind in circle:7 sphere:10 moving_circle:10 wall:10 moving_sphere:14 capsule:14; do
  segcircle suite --geometry ${kind%:*} | sed -n 2~23p | cut -d, -f4-$((3 + ${kind#*:})) | tr , ' ' |
  while read -r numbers; do
    segcircle query --geometry ${kind%:*} $numbers --svg -
  done
done >all.svg
python3 -c 'import xml.dom.minidom as x; print(len(x.parseString("<a>" + open("all.svg").read() + "</a>").getElementsByTagName("title")) > 150)'
! grep -E '="[^"]*(nan|inf)' all.svg)");
  EXPECT_EQ(outcome.out, "True\n") << outcome.err;
  EXPECT_THAT(run("segcircle query 0 0 1e6 0 500000 0.002 0.001 --svg -").out,
              HasSubstr("gap 0.001"));
}

TEST_F(GeometryFlag, BadUsageNamesItsCause) {
  for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
           {"segcircle query --geometry cube 1", "none is named 'cube'; there are circle, sphere"},
           {"segcircle query {1..10}", "--geometry sphere"},
           {"segcircle query --geometry sphere {1..7}", "takes 10 numbers"},
           {"segcircle query --geometry sphere {1..9} -1", "r: '-1' is a negative radius"},
           {"segcircle query --geometry wall 1 2 3 4 -5 {6..10}", "r1: '-5' is a negative radius"},
           {"echo {1..14} | segcircle eval", "--geometry moving_sphere or --geometry capsule"},
           {"segcircle query --geometry capsule {1..6} -7 {8..14}",
            "r1: '-7' is a negative radius"},
           {"echo {1..13} -1 | segcircle eval --geometry capsule", "r2: '-1' is a negative radius"},
           {"echo {1..12} inf 1 | segcircle eval --geometry capsule", "z4: 'inf' is not finite"},
           {"segcircle audit --geometry capsule --convention outline",
            "disk, open_disk, entry, cast, approach"},
           {"echo {1..9} nan | segcircle eval --geometry wall", "line 1: r2: 'nan'"},
           {"echo x1,y1,x2,y2,r1,x3,y3,x4,y4,r2 | segcircle eval",
            "--geometry moving_circle or --geometry wall"},
           {"printf 'shape,x1,y1,x2,y2,r1,x3,y3,x4,y4,r2\\nray,1,2,3,4,5,6,7,8,9,1' | segcircle "
            "eval --geometry wall",
            "never a ray"},
           {"segcircle audit --geometry wall --convention ray",
            "disk, open_disk, entry, cast, approach"},
           {"segcircle audit --geometry wall --family vertical", "no family is named"},
           {"segcircle suite --geometry cube", "none is named 'cube'"},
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
