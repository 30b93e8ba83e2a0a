// Gaps, severities, causes and advice.
#include <regex>

#include "auditing.hpp"

namespace segcircle::test {
namespace {

using Judging = Auditing;

TEST_F(Judging, TheLibraryPassesBesideTheTextbookFormula) {
  const Audited audited = audit("--count 200");
  EXPECT_EQ(audited.status, 0);
  EXPECT_EQ(audited.err, "");
  EXPECT_EQ(audited.report["engine"], "segcircle");
  EXPECT_EQ(audited.total("cases"), 200 * audited.report["families"].size());
  EXPECT_EQ(audited.total("wrong"), 0);
  EXPECT_GT(audited.report["beside"]["totals"]["gross"], 0);
}

TEST_F(Judging, AnExactEnginePassesUnderItsConventionAndIsToldOfIt) {
  for (const std::string convention : {"open_disk", "outline", "entry", "cast", "ray"}) {
    SCOPED_TRACE(convention);
    const std::string engine = " --count 60 -- faulty_engine " + convention;
    const std::string flag = "--convention " + convention;
    EXPECT_EQ(audit(flag + engine).status, 0);
    EXPECT_EQ(audit(flag + " --count 60 --precision f32 --engine segcircle").status, 0);
    const Audited misread = audit(engine);
    EXPECT_EQ(misread.status, 1);
    EXPECT_THAT(misread.out, HasSubstr("Try " + flag + ':'));
    EXPECT_THAT(audit(flag + " --count 60 -- faulty_engine").out,
                HasSubstr("Try --convention disk:"));
  }
}

TEST_F(Judging, ACastFromTheOutlineHitsOnlyWhenHeadingIn) {
  // Inward, outward, along the tangent and still; then from inside, and grazing from outside.
  write("log",
        "x1 y1 x2 y2 cx cy r hit\n5 0 4 0 0 0 5 1\n5 0 6 0 0 0 5 0\n5 0 5 1 0 0 5 0\n"
        "5 0 5 0 0 0 5 0\n4 0 6 0 0 0 5 0\n5 -1 5 1 0 0 5 1\n");
  EXPECT_EQ(audit("--answers log --convention cast").status, 0);
  EXPECT_EQ(audit("--answers log --convention entry").total("false_miss"), 3);
}

TEST_F(Judging, EntryAndCastAreToldApartWithoutHidingCauses) {
  const auto summary = [&](const std::string& arguments) {
    return run("segcircle audit --full --count 300 --convention " + arguments).out;
  };
  EXPECT_THAT(summary("entry -- faulty_engine cast"), HasSubstr("Try --convention cast:"));
  EXPECT_THAT(summary("cast -- faulty_engine entry"), HasSubstr("Try --convention entry:"));
  EXPECT_THAT(summary("entry -- faulty_engine no_short_casts"),
              testing::AllOf(HasSubstr("Try --convention cast:"), HasSubstr("a fixed tolerance")));
  // It misses when leaving the outline, but hits along the tangent.
  const std::string quadratic = " --precision f32 -- faulty_engine quadratic";
  EXPECT_THAT(summary("entry" + quadratic), HasSubstr("Try --convention cast:"));
  EXPECT_THAT(summary("cast" + quadratic), Not(HasSubstr("Try --convention")));
}

TEST_F(Judging, NoFlagIsSuggestedThatTheCasesDoNotSuit) {
  const auto expect_advice = [&](const std::string& arguments, const std::string& flag,
                                 bool suits) {
    SCOPED_TRACE(arguments);
    EXPECT_THAT(audit(arguments).out, HasSubstr((suits ? "Try " : "do not suit ") + flag));
    const Audited before = audit(arguments), after = audit(flag + ' ' + arguments);
    EXPECT_EQ(after.status != 2 && after.report.at("totals") != before.report.at("totals"), suits);
  };
  const auto write_log = [&](const std::string& shape, const std::string& hit,
                             const std::string& last_row) {
    std::string text = "x1,y1,x2,y2,cx,cy,r,shape,hit\n";
    for (int i = 0; i < 9; ++i) text.append("-9,0,-8,0,0,0,5,").append(shape).append(hit);
    write("log", text + last_row);
  };
  write_log("segment", ",1\n", "");
  expect_advice("--answers log", "--convention ray", false);
  expect_advice("--cases log -- faulty_engine ray", "--convention ray", true);
  write_log("", ",1\n", "");
  expect_advice("--answers log", "--convention ray", true);
  write_log("ray", ",0\n", "");
  EXPECT_THAT(audit("--answers log --convention ray").out, HasSubstr("do not suit --convention"));

  // An engine with the digits of a float, and the exponents of a double.
  write("narrow.awk", R"({ for (i = 1; i <= 7; i++) $i = sprintf("%.6e", $i); print })");
  const std::string engine = " -- sh -c 'awk -f narrow.awk | faulty_engine'";
  const std::string cases = "--count 300 --range ";
  expect_advice(cases + "1e-6:1e6" + engine, "--precision f32", true);
  expect_advice(cases + "1e40:1e60" + engine, "--precision f32", false);
}

TEST_F(Judging, ARangeWithoutFloatsIsNotPassedOnCasesOfSevenZeros) {
  for (const std::string range : {"1e40:1e60", "1e-60:1e-50"}) {
    const Audited audited = audit("--count 300 --precision f32 --engine textbook --range " + range);
    EXPECT_EQ(audited.status, 2);
    EXPECT_THAT(audited.err, HasSubstr("no case lies within the range"));
  }
}

TEST_F(Judging, TheWrongPrecisionIsPointedOut) {
  EXPECT_THAT(audit("--count 300 -- faulty_engine floats").out, HasSubstr("Try --precision f32"));
  EXPECT_EQ(audit("--count 300 --precision f32 -- faulty_engine floats").status, 0);
  EXPECT_THAT(audit("--count 300 --precision f32 --engine textbook").out,
              HasSubstr("Try --precision f64"));
}

TEST_F(Judging, TheGapIsToTheNearerEndOfTheRadiiThatHit) {
  // The distance is 12; the start is at 13, the end at 20. An ulp of 16 is 2⁻⁴⁸.
  const auto gap = [&](const std::string& convention, const std::string& r_and_hit) {
    write("log.csv", "x1,y1,x2,y2,cx,cy,r,hit\n-5,12,16,12,0,0," + r_and_hit + "\n");
    return audit("--answers log.csv --convention " + convention).report["failures"].at(0);
  };
  const json false_hit = gap("disk", "8,TRUE");
  EXPECT_EQ(false_hit["kind"], "false_hit");
  EXPECT_EQ(false_hit["gap"], 4);
  EXPECT_EQ(false_hit["gap_radii"], 0.5);
  EXPECT_EQ(false_hit["gap_ulps"], 0x1p50);
  EXPECT_EQ(gap("disk", "19,FALSE")["gap"], 7);
  EXPECT_EQ(gap("entry", "19,1")["gap"], 6);
  EXPECT_EQ(gap("cast", "19,1")["gap"], 6);
  EXPECT_EQ(gap("outline", "19,0.0")["gap"], 1);
  EXPECT_EQ(gap("open_disk", "12,1")["gap"], 0);
  EXPECT_EQ(gap("disk", "0,1")["gap_radii"], "inf");
}

TEST_F(Judging, SeverityTurnsAtSixteenUlpsAndHalfARadius) {
  // In floats an ulp of 2²³ is 1.
  write("log.csv",
        "x1,y1,x2,y2,cx,cy,r,hit\n0,117,8388608,117,0,0,100,1\n0,116,8388608,116,0,0,100,1\n"
        "0,3,8388608,3,0,0,2,1\n");
  const std::string answers = "--precision f32 --answers log.csv";
  const Audited audited = audit(answers);
  for (const char* count : {"gross", "rounding", "below_resolution"})
    EXPECT_EQ(audited.total(count), 1);
  EXPECT_EQ(audit(answers + " --allow-ulps 16.9").status, 1);
  EXPECT_EQ(audit(answers + " --allow-ulps 17").status, 0);
}

TEST_F(Judging, CausesAreNamedOnlyWhereTheyShow) {
  const auto causes = [&](const std::string& arguments) {
    return audit("--count 500 " + arguments).report["causes"].dump();
  };
  EXPECT_THAT(
      causes("--engine textbook"),
      testing::AllOf(HasSubstr("zero length"), HasSubstr("overflow"), HasSubstr("underflow"),
                     Not(HasSubstr("tolerance")), Not(HasSubstr("cancellation"))));
  EXPECT_THAT(
      causes("-- faulty_engine tolerance"),
      testing::MatchesRegex(R"(\["a fixed tolerance: [0-9]+ gross faults in which misses are )"
                            R"(reported as hits, where the gap is below about 9.9e-07"\])"));
  EXPECT_THAT(
      causes("--convention entry --precision f32 -- faulty_engine quadratic"),
      testing::AllOf(HasSubstr("the length is below about 0.0003"), HasSubstr("cancellation")));
  EXPECT_THAT(causes("-- faulty_engine no_points"),
              testing::AllOf(HasSubstr("zero length"), Not(HasSubstr("flow"))));
  EXPECT_THAT(audit("--count 200 -- faulty_engine line").out,
              testing::AllOf(HasSubstr("FAILED"), Not(HasSubstr("Try"))));
  const Audited inverted = audit("--count 200 -- faulty_engine inverted");
  EXPECT_EQ(inverted.status, 1);
  EXPECT_THAT(inverted.out, Not(testing::AnyOf(HasSubstr("cause"), HasSubstr("Try"))));
}

TEST_F(Judging, EveryWayToPassThatIsPrintedPasses) {
  const std::regex advice("pass with (.*)");
  for (const std::string engine :
       {"--geometry sphere --engine textbook", "-- faulty_engine tolerance",
        "--family tangent --engine textbook"}) {
    const std::string out = audit("--count 200 " + engine).out;
    std::sregex_iterator way(out.begin(), out.end(), advice);
    EXPECT_NE(way, std::sregex_iterator()) << out;
    for (; way != std::sregex_iterator(); ++way) {
      EXPECT_EQ(audit(way->str(1) + " --count 200 " + engine).status, 0) << way->str();
    }
  }
}

TEST_F(Judging, NoWayToPassHidesAnEverydayFault) {
  EXPECT_THAT(audit("--count 50 -- faulty_engine no_points").out,
              testing::AllOf(HasSubstr("--baseline"), Not(HasSubstr("pass with"))));
}

TEST_F(Judging, CounterexamplesAreShortAndReplayAsBadly) {
  const Audited audited =
      audit("--count 200 --convention entry --precision f32 -- faulty_engine quadratic");
  ASSERT_GT(audited.report["failures"].size(), 20U);
  std::size_t letters = 0;
  for (const json& failure : audited.report["failures"]) {
    const std::string replay = failure["replay"];
    letters += replay.find(" |") - std::string("echo ").size();
    const std::string again = std::regex_replace(replay, std::regex("audit"), "audit --json -");
    const json replayed = json::parse(run(again).out)["failures"].at(0);
    EXPECT_EQ(replayed["original_case"], failure["case"]);
    EXPECT_EQ(replayed["kind"], failure["kind"]);
    EXPECT_EQ(replayed["severity"], failure["severity"]);
  }
  EXPECT_LT(letters / audited.report["failures"].size(), 40U);
}

TEST_F(Judging, ALogWithTooFewDigitsIsToldSo) {
  const auto audit_log = [&](const std::string& format) {
    EXPECT_EQ(run("segcircle suite | grep ,rounded_tangent, | awk -F, 'BEGIN { print \"x1 y1 x2 y2 "
                  "cx cy r hit\" }"
                  "{ for (i = 4; i <= 10; ++i) printf \"" +
                  format + " \", $i; print $15 }' >log")
                  .status,
              0);
    return audit("--answers log");
  };
  EXPECT_EQ(audit_log("%.17g").status, 0);
  const Audited audited = audit_log("%.15g");
  EXPECT_THAT(audited.out, HasSubstr("at most 15 digits a number, too few to settle " +
                                     std::to_string(audited.total("wrong")) + " of"));
}

TEST_F(Judging, BadRowsAreNamedAndTheRestJudged) {
  write("log.csv",
        "x1;y1;x2;y2;cx;cy;r;Hit\n0;0;1;1;0;0;1,5;TRUE\n0;0;1;1;0;0;1;oui\n1e39;0;1;1;0;0;1;1\n");
  const Audited audited = audit("--answers log.csv --precision f32");
  EXPECT_EQ(audited.status, 2);
  EXPECT_EQ(audited.total("cases"), 1);
  EXPECT_THAT(audited.err, HasSubstr("line 3: hit: 'oui'"));
  EXPECT_THAT(audited.err, HasSubstr("line 4: x1: too large for a float"));
}

TEST_F(Judging, ARayIsNeverJudgedAsASegment) {
  // The ray reaches the circle, and the segment stops short.
  write("log",
        "shape,x1,y1,x2,y2,cx,cy,r,hit\nray,-9,0,-8,0,0,0,5,1\n Ray ,-9,0,-8,0,0,0,5,1\n"
        "Segment,-9,0,-8,0,0,0,5,0\n");
  for (const auto& [arguments, cases, note] :
       {std::tuple{"--answers log", 3, "0 wrong of 3 cases"},
        {"--answers log --convention ray", 3, "0 wrong of 3 cases"},
        {"--cases log -- faulty_engine", 3,
         "2 rows whose shape is not the convention's are asked as segments"},
        {"--cases log --convention ray -- faulty_engine ray", 3, "are asked as rays"}}) {
    const Audited audited = audit(arguments);
    EXPECT_EQ(audited.status, 0) << arguments;
    EXPECT_EQ(audited.total("cases"), cases) << arguments;
    EXPECT_THAT(audited.out, HasSubstr(note));
  }
}

TEST_F(Judging, NumbersKeepTheirErrorsInUlps) {
  write("cases", "-10 3 10 3 0 0 5\n");
  const Audited audited = audit(
      "--ignore-numbers --cases cases -- sed 's/.*/1 first_t=0.30000000000000016 "
      "normal_y=0.6000000000000002 "
      "DISTANCE=3 second_x=NaN/'");
  EXPECT_EQ(audited.status, 0);
  std::map<std::string, json> worst;
  for (const json& grade : audited.report["numbers"]) worst[grade["column"]] = grade["worst_ulps"];
  EXPECT_EQ(json(worst),
            json({{"first_t", 3}, {"normal_y", 1}, {"distance", 0}, {"second_x", "inf"}}));
}

TEST_F(Judging, ANumberThatCannotBeUsedIsNamedAndNotGraded) {
  write("cases", "-10 3 10 3 0 0 5\n");
  write("log", "x1;y1;x2;y2;cx;cy;r;hit;First T;distance\n-10;3;10;3;0;0;5,0;1;0,3;1.125\n");
  const std::string replying = "--cases cases -- sed 's/.*/1 first_t=0.3 ";
  for (const auto& [arguments, remark] : std::map<std::string, std::string>{
           {replying + "distance=3f/'", "distance: '3f' is not a number"},
           {replying + "dist=3/'", "dist: '3' is under no number column"},
           {replying + "first_t=1/'", "first_t: '1' repeats its column"},
           {"--answers log", "distance: '1.125' is ambiguous among decimal commas"}}) {
    const Audited audited = audit(arguments);
    EXPECT_EQ(audited.status, 1);
    EXPECT_THAT(audited.out, HasSubstr(remark));
    ASSERT_EQ(audited.report["numbers"].size(), 1U);
    EXPECT_EQ(audited.report["numbers"][0]["graded"], 1);
    EXPECT_EQ(audited.report["numbers"][0]["exact"], 1);
  }
}

TEST_F(Judging, TheMedianIsNoWorseThanTheWorst) {
  write("log", "x1 y1 x2 y2 cx cy r hit first_t\n-10 3 10 3 0 0 5 1 0.30000000000000016\n");
  EXPECT_EQ(audit("--answers log").report["numbers"].at(0)["median_ulps"], 3);
}

TEST_F(Judging, FromInsideTheStartIsAFairHitForADiskOnly) {
  write("log",
        "x1 y1 x2 y2 cx cy r hit first_t first_x\n0 3 8 3 0 0 5 1 0 0\n0 3 8 3 0 0 5 1 0.5 4\n");
  const json grades = audit("--answers log").report["numbers"];
  for (const std::size_t column : {0U, 1U}) EXPECT_EQ(grades.at(column)["exact"], 2);
  EXPECT_EQ(audit("--answers log --convention outline").report["numbers"].at(0)["exact"], 1);
}

TEST_F(Judging, JobsChangeNoResult) {
  const std::string rest =
      " --count 5000 --family decimals,near_tangent -- faulty_engine tolerance";
  const json one = audit("--jobs 1" + rest).report;
  const json many = audit("--jobs 3" + rest).report;
  for (const char* key : {"families", "failures", "findings", "causes", "notes"})
    EXPECT_TRUE(!one.at(key).empty() && one.at(key) == many.at(key)) << key;
}

TEST_F(Judging, BadUsageNamesItsCause) {
  write_cases();
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--engine box2d", "--engine takes one of"},
           {"--count 0", "--count takes"},
           {"--seed -1", "--seed takes"},
           {"--range 5", "--range takes"},
           {"--range 9:1", "--range takes"},
           {"--timeout nan", "--timeout takes"},
           {"--allow-ulps -1", "--allow-ulps takes"},
           {"--allow-number-ulps x", "--allow-number-ulps takes"},
           {"--tolerance -1", "--tolerance takes"},
           {"--radius 2:1", "--radius takes"},
           {"--radius 2", "--radius takes"},
           {"--family tangents", "no family is named 'tangents'"},
           {"--engine textbook -- true", "only one of"},
           {"--", "no command"},
           {"--answers cases.csv", "a column named hit"},
           {"--cases cases.csv --html ./cases.csv", "two options name"},
           {"--baseline report.json", "two options name"},
           {"--cases cases.csv --range 1e5:1e6", "no case lies within"},
           {"--html no/where.html", "cannot write"}}) {
    const Audited audited = audit(arguments);
    EXPECT_EQ(audited.status, 2) << arguments;
    EXPECT_THAT(audited.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace segcircle::test
