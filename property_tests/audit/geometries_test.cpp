// The audit of each geometry, and of a world of one's own.
#include <set>

#include "auditing.hpp"

namespace segcircle::test {
namespace {

class AuditOf : public Auditing, public testing::WithParamInterface<std::string> {};

TEST_P(AuditOf, PassesTheLibraryUnderEachConventionAndDrawsTheTextbooksFaults) {
  const std::string options = "--count 40 --geometry " + GetParam();
  for (const char* convention : {"open_disk", "entry", "cast"}) {
    EXPECT_EQ(
        audit(options + " --precision f32 --engine segcircle --convention " + convention).status,
        0);
  }
  const Audited audited = audit(options + " --html r.html");
  EXPECT_EQ(audited.status, 0);
  EXPECT_EQ(audited.report["geometry"], GetParam());
  ASSERT_GT(audited.report["beside"]["findings"].size(), 2U);
  for (const json& finding : audited.report["beside"]["findings"])
    EXPECT_EQ(run(finding["example"]["replay"]).status, 1);
  EXPECT_THAT(read("r.html"),
              testing::AllOf(HasSubstr("Close-up"), HasSubstr("href=\"#textbook\"")));
  EXPECT_EQ(run(R"(grep -E '="[^"]*(nan|inf)[ "L]|\binf\b' r.html)").out, "");
  write("base.json", audited.report.dump());
  EXPECT_THAT(audit("--count 40 --baseline base.json").err,
              HasSubstr("--geometry was " + GetParam()));
}

INSTANTIATE_TEST_SUITE_P(, AuditOf,
                         testing::Values("sphere", "moving_circle", "wall", "moving_sphere",
                                         "capsule"),
                         [](const auto& geometry) { return geometry.param; });

using Worlds = Auditing;

TEST_F(Worlds, AnEngineThatOnlyRoundsTheSumOfTheRadiiIsCaught) {
  for (const std::string geometry : {"moving_circle", "wall", "moving_sphere", "capsule"}) {
    const std::string rest =
        " --geometry " + geometry + " -- slipping_engine " + geometry + " rounded_sum";
    EXPECT_GT(audit("--count 100 --family unrounded_reach" + rest).total("wrong"), 10) << geometry;
    EXPECT_GT(audit("--cases \"$SOURCE/reference/suite/suite-" + geometry + "-f64.csv\"" + rest)
                  .total("wrong"),
              0);
  }
}

TEST_F(Worlds, TheEverydayFaultComesFirstAndEachCauseOnce) {
  const std::string options = "--count 400 --convention cast --precision f32 --range 0.01:1000 ";
  const Audited audited = audit(options + "--html r.html -- faulty_engine quadratic");
  const json first = audited.report["findings"].at(0)["example"];
  EXPECT_EQ(first["cause"], "cancellation at a distance");
  EXPECT_GT(first["case"]["r"], 0);
  EXPECT_GE(first["gap_radii"], 0.2);
  std::set<std::string> titles;
  for (const json& finding : audited.report["findings"])
    EXPECT_TRUE(titles.insert(finding["title"]).second);
  EXPECT_THAT(audited.out, testing::AllOf(HasSubstr("the start is within"), HasSubstr("--baseline"),
                                          Not(HasSubstr("--allow-ulps"))));
  EXPECT_THAT(read("r.html"),
              testing::AllOf(HasSubstr("top_of_range"), Not(HasSubstr("squares_overflow"))));
  EXPECT_THAT(audited.report["families"].dump(), HasSubstr("squares_overflow"));
}

TEST_F(Worlds, NoGrossFaultLiesWhereTheEngineIsCalledSafe) {
  const Audited audited = audit(
      "--count 400 --convention cast --precision f32 --range 0.01:1000 -- faulty_engine quadratic");
  std::smatch limits;
  ASSERT_TRUE(std::regex_search(audited.out, limits,
                                std::regex("within (\\S+) radii, .*longer than ([^ ,]*\\d)")));
  for (const json& failure : audited.report["failures"]) {
    const auto at = [&](const char* input) { return failure["case"][input].get<double>(); };
    const bool is_safe =
        std::hypot(at("x1") - at("cx"), at("y1") - at("cy")) <= std::stod(limits[1]) * at("r") &&
        std::hypot(at("x1") - at("x2"), at("y1") - at("y2")) > std::stod(limits[2]);
    EXPECT_FALSE(is_safe && failure["severity"] == "gross") << failure;
  }
}

TEST_F(Worlds, RadiiKeepToTheirOwnRange) {
  const Audited audited = audit(
      "--count 30 --radius 0.001:0.002 --range 1e-5:100 -- awk '{ print ($7 < 0.001 || $7 > 0.002) "
      "? \"error\" : 0 }'");
  EXPECT_GT(audited.total("cases"), 800);
  EXPECT_EQ(audited.total("errors"), 0);
  EXPECT_THAT(audited.report["families"].dump(), HasSubstr("least_radius"));
}

TEST_F(Worlds, AnErrorThatGrowsWithTheRadiusIsNoFixedTolerance) {
  const std::string causes =
      audit("--count 400 --range 1e-3:1e4 -- sh -c 'slipping_engine circle polygon | cut -c1'")
          .report["causes"]
          .dump();
  EXPECT_THAT(causes, testing::AllOf(HasSubstr("a relative tolerance"), Not(HasSubstr("fixed"))));
}

TEST_F(Worlds, AnEngineIsStartedFewTimes) {
  ASSERT_EQ(
      run("segcircle audit --count 500 -- sh -c 'echo >>starts; faulty_engine no_points'").status,
      1);
  EXPECT_LE(read("starts").size(), 16U);
}

}  // namespace
}  // namespace segcircle::test
