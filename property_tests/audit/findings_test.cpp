// The convention `approach`; causes that are true, and their cures; findings that travel.
#include "audit/diagnosing/cause.hpp"
#include "audit/reporting/cures.hpp"
#include "auditing.hpp"
#include "support/table.hpp"

namespace segcircle::test {
namespace {

class Findings : public Auditing {
 protected:
  [[nodiscard]] Audited flawed(const std::string& options, const std::string& flaw) const {
    return audit(options + " -- python3 \"$SOURCE/property_tests/audit/flawed.py\" " + flaw);
  }

  static std::vector<std::string> gross_causes_in(const Audited& audited) {
    std::vector<std::string> causes;
    for (const json& finding : audited.report["findings"]) {
      const json& example = finding["example"];
      if (example["severity"] == "gross")
        causes.push_back(example["cause"].is_null() ? "none" : example["cause"]);
    }
    return causes;
  }
};

TEST_F(Findings, AnEngineThatMeansApproachPassesUnderItAndIsToldOfIt) {
  for (const std::string geometry : {"moving_circle", "wall", "moving_sphere", "capsule"}) {
    const std::string options = "--count 30 --geometry " + geometry;
    const std::string engine = " -- slipping_engine " + geometry + " approach";
    EXPECT_EQ(audit(options + " --convention approach" + engine).status, 0) << geometry;
    EXPECT_EQ(audit(options + " --convention approach --engine segcircle").status, 0);
    EXPECT_THAT(audit(options + engine).out, HasSubstr("Try --convention approach:"));
  }
  EXPECT_EQ(audit("--convention approach").status, 2);
}

TEST_F(Findings, TheGapOfApproachIsToWhereTheVerdictWouldBeRight) {
  const auto gap = [&](const std::string& mover, const std::string& hit) {
    write("log", "x1 y1 x2 y2 r1 x3 y3 x4 y4 r2 hit\n" + mover + " -20 0 20 0 0 " + hit + '\n');
    return audit("--geometry wall --convention approach --answers log")
        .report["failures"]
        .at(0)["gap"];
  };
  EXPECT_EQ(gap("0 3 4 0.5 1", "0"), 0.5);      // It reaches by that much.
  EXPECT_EQ(gap("0 1 4 0.875 3", "0"), 0.125);  // It overlaps, and only just heads in.
  EXPECT_EQ(gap("0 1 4 1.25 3", "1"), 0.25);    // It overlaps, and only just leaves.
  // To head in would not be enough for one that is far away.
  EXPECT_EQ(gap("0 9 4 9 1", "1"), 8);
}

TEST_F(Findings, EachSpecialPositionIsNamed) {
  const std::string everyday = "--count 60 --range 0.01:1000 --radius 0.01:1000 --geometry ";
  for (const auto& [geometry, flaw, cause] :
       {std::array{"sphere", "tangent_line", "a tangent line"},
        {"circle", "t_at_tangents", "t at tangents"},
        {"wall", "touching", "a start that touches"},
        {"wall", "seam", "the seam of a side and an end"},
        {"wall", "on_axis", "a start on the axis"}}) {
    const Audited audited = flawed(everyday + geometry, flaw);
    EXPECT_THAT(gross_causes_in(audited),
                testing::AllOf(testing::Contains(cause), testing::Each(cause)))
        << audited.out;
  }
}

TEST_F(Findings, ApproachIsNamedThoughTheEngineMissesItsTies) {
  EXPECT_THAT(flawed("--count 40 --geometry wall --range 0.01:1000", "approach_but_for_ties").out,
              HasSubstr("Try --convention approach:"));
}

TEST_F(Findings, OneCaseAloneHasItsSpecialPositionNamed) {
  write("cases", "100 1 0 200 1 0 0 0 0 1\n");
  EXPECT_THAT(flawed("--geometry sphere --cases cases", "tangent_line").out,
              HasSubstr("a tangent line"));
  // Rounding puts this start just off the axis, which is no sign of underflow.
  write("cases", "141 56 0 20 60 21 21 189 70 1\n");
  EXPECT_THAT(flawed("--geometry wall --precision f32 --cases cases", "on_axis").out,
              HasSubstr("a start on the axis"));
}

TEST_F(Findings, ALogOfTheOtherPrecisionIsRefusedInOneLine) {
  write("log", "id,hit\nf32-through,1\nf32-chord,1\n");
  EXPECT_EQ(audit("--answers log").err,
            "segcircle: the id 'f32-through' is of the suite for --precision f32\n");
}

TEST_F(Findings, FalseCausesAreNotNamed) {
  write("cases", "0 0 400 0 0.01 200 0 0 0 0.01\n");
  const std::string walls = "--geometry wall --cases cases";
  EXPECT_THAT(flawed(walls, "on_axis").out,
              testing::AllOf(HasSubstr("FAILED"), Not(HasSubstr("cancel"))));
  write("cases", "0 0 1 0 0.07 10 10\n");
  EXPECT_THAT(flawed("--cases cases", "small_root").out,
              testing::AllOf(HasSubstr("wrong number"), Not(HasSubstr("wrong root"))));
  write("cases", "0 0 1e91 1e91 2e90 0 1e91 1e91 0 0\n");
  const Audited audited = flawed(walls, "no_crossing");
  EXPECT_THAT(audited.out, testing::AllOf(HasSubstr("FAILED"), Not(HasSubstr("overflow"))));
  EXPECT_LT(audited.report["findings"].at(0)["example"]["case"]["x2"], 100);
}

TEST_F(Findings, ACauseOfScaleIsShownByACaseThatPassesRescaled) {
  const Audited audited =
      flawed("--geometry wall --count 25 --family ordinary,squares_overflow", "no_crossing");
  EXPECT_THAT(gross_causes_in(audited), testing::Contains("overflow")) << audited.out;
  for (const json& finding : audited.report["findings"]) {
    const json& c = finding["example"]["case"];
    if (finding["example"]["cause"] != "overflow") continue;
    double largest = 0;
    for (const json& number : c) largest = std::max(largest, std::abs(number.get<double>()));
    std::string numbers;
    for (const char* input : {"x1", "y1", "x2", "y2", "r1", "x3", "y3", "x4", "y4", "r2"})
      numbers += json(std::ldexp(c[input].get<double>(), -std::ilogb(largest))).dump() + ' ';
    write("cases", numbers + '\n');
    EXPECT_EQ(flawed("--geometry wall --cases cases", "no_crossing").status, 0) << numbers;
  }
}

TEST_F(Findings, AWallKeepsItsLengthAndTheCardsAddUp) {
  for (const char* arguments :
       {"--geometry wall --engine textbook", "--geometry capsule --engine textbook --allow-ulps 1",
        "--geometry room --engine textbook", "--precision f32 -- faulty_engine quadratic",
        "--geometry wall -- slipping_engine wall flipped"}) {
    const Audited audited = audit("--count 60 " + std::string(arguments));
    int sum = 0;
    for (const json& finding : audited.report["findings"]) {
      sum += finding["count"].get<int>();
      const json& c = finding["example"]["case"];
      EXPECT_FALSE(c.contains("x3") && c["x3"] == c["x4"] && c["y3"] == c["y4"] &&
                   c.value("z3", 0.0) == c.value("z4", 0.0))
          << c;
    }
    EXPECT_EQ(sum, audited.total("disallowed") + audited.total("wrong_numbers")) << arguments;
  }
}

TEST(Cures, EachCauseHasASectionOfTheRecipes) {
  using namespace audit;
  std::vector<Cause> causes{cause_for(Tolerance{}, Kind::false_hit)};
  for (std::size_t i = 0; i < trait_count; ++i) causes.push_back(cause_for(static_cast<Trait>(i)));
  for (std::size_t i = 0; i < slip_count; ++i) causes.push_back(cause_for(static_cast<Slip>(i)));
  for (std::size_t i = 0; i < feature_count; ++i)
    causes.push_back(cause_for(static_cast<Feature>(i)));
  for (const Cause& cause : causes) {
    for (const Geometry geometry : cases::geometries)
      EXPECT_GT(passages_under(cure_for(cause, geometry)).size(), 0U) << cause.name;
  }
  EXPECT_TRUE(passages_under("No such heading").empty());
}

TEST_F(Findings, EachReportLinksACauseToItsCure) {
  const Audited audited = audit("--count 50 --html r.html -- faulty_engine no_points");
  const std::string anchor = "a-cast-at-a-circle-or-sphere";
  EXPECT_EQ(audited.report["findings"].at(0)["cure"], "docs/recipes.md#" + anchor);
  EXPECT_THAT(audited.out, HasSubstr('#' + anchor + " for 1"));
  EXPECT_THAT(read("r.html"),
              testing::AllOf(HasSubstr("href=\"#" + anchor), HasSubstr("id=\"" + anchor),
                             HasSubstr("function castAtBall")));
}

TEST_F(Findings, AnExportHasTheRightAnswersAndFailsTheEngineAgain) {
  for (const auto& [options, engine] :
       {std::pair<std::string, std::string>{"--convention cast --precision f32",
                                            " -- faulty_engine quadratic"},
        {"--geometry wall --convention approach", " --engine textbook"},
        {"--geometry room --response bounce", " -- room_engine bounce first_wall"}}) {
    ASSERT_EQ(audit("--count 50 --export found.csv " + options + engine).status, 1);
    const auto rows = static_cast<int>(table_of(read("found.csv")).size());
    EXPECT_GT(rows, 3);
    const Audited again = audit("--cases found.csv " + options + engine);
    EXPECT_EQ(again.total("cases"), rows);
    EXPECT_GE(again.total("wrong") + again.total("wrong_numbers"), rows) << options;
    EXPECT_EQ(audit("--answers found.csv " + options).status, 0) << options;
  }
  ASSERT_EQ(audit("--count 5 --export none.csv").status, 0);
  EXPECT_EQ(read("none.csv"), run("segcircle suite | head -1").out);
}

TEST_F(Findings, ALogOfIdsIsJudgedAgainstTheSuite) {
  ASSERT_EQ(run("cut -d, -f1,15 \"$SOURCE/reference/suite/suite-f64.csv\" >whole.csv").status, 0);
  const Audited whole = audit("--answers whole.csv");
  EXPECT_EQ(whole.status, 0) << whole.err;
  EXPECT_EQ(whole.total("cases"), table_of(read("whole.csv")).size());
  EXPECT_THAT(whole.out, Not(HasSubstr("The log has")));

  write("log", "ID;Hit;first_t\r\nf64-through;TRUE;0,3\r\nf64-point_inside;FALSE;\r\n");
  const Audited part = audit("--answers log");
  EXPECT_EQ(part.status, 1);
  EXPECT_EQ(part.report["failures"].at(0)["id"], "f64-point_inside");
  EXPECT_EQ(part.total("with_numbers"), 1);
  EXPECT_THAT(part.out, HasSubstr("The log has 2 of the suite's"));

  write("log", "id,hit\nf64-through,1\nwall-f32-side,1\n");
  const Audited other = audit("--answers log");
  EXPECT_EQ(other.status, 2);
  EXPECT_THAT(other.err, HasSubstr("line 3: id: 'wall-f32-side' is not in the suite for"));
}

class Recipes : public Auditing, public testing::WithParamInterface<std::string> {};

TEST_P(Recipes, PassAtEverydaySizesInFloatsAndDoubles) {
  const std::string geometry = GetParam();
  const std::string options =
      "--count 150 --range 0.01:1000 --radius 0.01:1000 --allow-ulps 16 --allow-number-ulps 16 "
      "--geometry " +
      geometry;
  for (const std::string& engine :
       {" --precision f32 -- recipes_adapter " + geometry + " f32",
        " -- recipes_adapter " + geometry + " f64",
        " -- node \"$SOURCE/docs/examples/recipes/adapter.mjs\" " + geometry}) {
    const Audited audited = audit(options + engine);
    EXPECT_EQ(audited.status, 0) << audited.out << audited.err;
  }
}

INSTANTIATE_TEST_SUITE_P(, Recipes,
                         testing::Values("circle", "sphere", "moving_circle", "wall",
                                         "moving_sphere", "capsule"),
                         [](const auto& geometry) { return geometry.param; });

}  // namespace
}  // namespace segcircle::test
