// Numbers are graded by backward error, diagnosed and gated.
#include <regex>

#include "auditing.hpp"

namespace segcircle::test {
namespace {

using Numbering = Auditing;

TEST_F(Numbering, AnEngineThatIsExactForInputsAnUlpOffPassesInEveryGeometry) {
  for (const std::string geometry :
       {"circle", "sphere", "moving_circle", "wall", "moving_sphere", "capsule"}) {
    for (const char* slip : {"larger", "smaller", "shifted"}) {
      const Outcome outcome =
          run("segcircle audit --count 60 --allow-ulps 16 --allow-number-ulps 16 --geometry " +
              geometry + " -- slipping_engine " + geometry + ' ' + slip);
      EXPECT_EQ(outcome.status, 0) << outcome.out;
    }
  }
}

TEST_F(Numbering, EachSlipIsNamedShrunkDrawnAndReplayed) {
  for (const auto& [slip, cause] :
       std::map<std::string, std::string>{{"flipped", "a flipped normal"},
                                          {"long", "an unnormalised normal"},
                                          {"far_root", "the wrong root"},
                                          {"percent", "t in other units"},
                                          {"distance", "t in other units"}}) {
    const Audited audited = audit(
        "--count 100 --family ordinary,near_tangent,small_integers --allow-number-ulps 16 "
        "--junit r.xml --html r.html -- slipping_engine circle " +
        slip);
    EXPECT_EQ(audited.status, 1) << slip;
    EXPECT_EQ(audited.total("wrong"), 0);
    EXPECT_GT(audited.report["families"][0]["wrong_numbers"], 0);
    const json example = audited.report["findings"].at(0)["example"];
    EXPECT_EQ(example["cause"], cause) << audited.out;
    EXPECT_LT(example["replay"].get<std::string>().find(" |"), 40U);
    EXPECT_EQ(run(example["replay"]).status, 1);
    EXPECT_THAT(read("r.xml"), HasSubstr("with wrong numbers"));
    EXPECT_THAT(read("r.html"), HasSubstr("the engine's"));
  }
}

TEST_F(Numbering, TheSecondCrossingIsWrongEvenJustOffATangent) {
  write(
      "log",
      "x1 y1 x2 y2 cx cy r hit first_x\n-9 4.999999999999999 9 4.999999999999999 0 0 5 1 9.4e-8\n");
  EXPECT_EQ(
      audit("--answers log --allow-number-ulps 16").report["findings"].at(0)["example"]["cause"],
      "the wrong root");
  write("log",
        "x1 y1 x2 y2 cx cy r hit first_x\n-9 4.999999999999999 9 4.999999999999999 0 0 5 1 0\n");
  EXPECT_EQ(audit("--answers log --allow-number-ulps 16").status, 0);
}

TEST_F(Numbering, WhereNumbersAreIgnoredTheLastLinesSayThatTheyAreWrong) {
  for (const std::string pairs : {"first_x=12345", "first_y=nan", "first_t=soon"}) {
    const std::string engine = "--count 20 -- sh -c 'faulty_engine | sed \"s/1/1 " + pairs + "/\"'";
    const Audited audited = audit("--ignore-numbers " + engine);
    EXPECT_EQ(audited.status, 0);
    EXPECT_THAT(audited.out, testing::ContainsRegex(
                                 "Numbers are grossly wrong in [^\n]*--ignore-numbers[^\n]*\n$"));
    EXPECT_EQ(audit("--allow-number-ulps 1e6 " + engine).status, 1) << pairs;
  }
}

TEST_F(Numbering, AGateOnNumbersNeedsSome) {
  const Audited audited = audit("--count 5 --allow-number-ulps 16 -- faulty_engine");
  EXPECT_EQ(audited.status, 1);
  EXPECT_THAT(audited.out, HasSubstr("no number to judge"));
  EXPECT_EQ(audit("--count 20 --allow-number-ulps 0").status, 0);
}

TEST_F(Numbering, ABaselineGatesThemUnlessItIsTheFirstReleases) {
  const std::string rest = "--count 100 --family ordinary -- slipping_engine circle ";
  write("base.json", audit(rest + "none").report.dump());
  EXPECT_EQ(audit("--baseline base.json " + rest + "none").status, 0);
  EXPECT_THAT(audit("--baseline base.json " + rest + "flipped").out,
              HasSubstr("Worse in ordinary: wrong numbers rose from 0"));
  EXPECT_EQ(audit("--baseline base.json --count 100 --family ordinary -- faulty_engine").status, 1);
  EXPECT_THAT(audit("--baseline base.json --count 100 --family ordinary -- sh -c 'slipping_engine "
                    "circle none | sed \"s/ normal_x=[^ ]*//\"'")
                  .out,
              HasSubstr("The baseline has normal_x, which"));
  const std::string released =
      "--count 100 --baseline \"$SOURCE/property_tests/data/report-v1.json\" -- slipping_engine "
      "circle flipped";
  EXPECT_EQ(run("segcircle audit " + released).status, 0);
  EXPECT_EQ(run("segcircle audit --allow-number-ulps 16 " + released).status, 1);
}

TEST_F(Numbering, AToleranceForgivesVerdictsAndNumbersWithinIt) {
  const std::string rest =
      " --count 100 --range 1e-3:1e3 --allow-ulps 16 --allow-number-ulps 16 -- slipping_engine "
      "circle slop";
  const Outcome within = run("segcircle audit --tolerance 2e-6" + rest);
  EXPECT_EQ(within.status, 0) << within.out;
  const Audited beyond = audit("--tolerance 1e-7" + rest);
  EXPECT_GT(beyond.total("gross_disallowed"), 0);
  EXPECT_GT(beyond.total("wrong_numbers"), 0);
}

TEST_F(Numbering, ARecordedAnswerIsReplayedUnderItsOwnOptions) {
  write("log", "x1 y1 x2 y2 cx cy r hit normal_x\n1 0 9 0 0 0 5 1 1\n-9 0 9 0 0 0 5 1 1\n");
  const json report =
      audit("--answers log --convention entry --precision f32 --allow-number-ulps 16").report;
  for (const char* kind : {"failures", "number_failures"}) {
    const Outcome replayed = run(report[kind].at(0)["replay"]);
    EXPECT_EQ(replayed.status, 1) << replayed.err;
    EXPECT_THAT(replayed.out, HasSubstr("1 case (entry, f32)"));
  }
}

}  // namespace
}  // namespace segcircle::test
