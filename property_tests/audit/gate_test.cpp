#include "auditing.hpp"

namespace segcircle::test {
namespace {

class Gate : public Auditing {
 protected:
  void record(const std::string& arguments) const {
    write("base.json", audit(arguments).report.dump());
  }

  /// 100 answers, of which so many are wrong by far, and so many at a tie.
  void write_log(int gross, int rounding) const {
    std::string text = "x1 y1 x2 y2 cx cy r hit\n";
    for (int i = 0; i < 50; ++i) {
      text += i < gross ? "0 0 1 1 0 0 1 0\n" : "0 0 1 1 0 0 1 1\n";
      text += i < rounding ? "-1 1 1 1 0 0 1 0\n" : "-1 1 1 1 0 0 1 1\n";
    }
    write("log", text);
  }
};

TEST_F(Gate, FusedArithmeticPassesAndAPlantedBugDoesNot) {
  const std::string engine =
      "--family tangent,integer_tangent,vertical,small_far_circle,rescaled --convention entry "
      "--precision f32 -- faulty_engine ";
  record(engine + "quadratic");
  const Audited fused = audit("--baseline base.json " + engine + "fused");
  EXPECT_EQ(fused.status, 0) << fused.out;
  EXPECT_NE(fused.report["families"], json::parse(read("base.json"))["families"]);
  const Audited planted = audit("--baseline base.json " + engine + "planted");
  EXPECT_EQ(planted.status, 1);
  EXPECT_THAT(planted.out, HasSubstr("Worse in vertical: gross faults rose from 0"));
}

TEST_F(Gate, GrossFaultsMayGrowByThreeTimesTheirRoot) {
  write_log(12, 0);
  record("--answers log");
  write_log(22, 0);
  EXPECT_EQ(audit("--answers log --baseline base.json").status, 0);
  write_log(23, 0);
  EXPECT_EQ(audit("--answers log --baseline base.json").status, 1);
}

TEST_F(Gate, WrongAnswersMayGrowByAQuarterOfTheCases) {
  write_log(0, 3);
  record("--answers log");
  write_log(0, 28);
  EXPECT_EQ(audit("--answers log --baseline base.json").status, 0);
  write_log(0, 29);
  const Audited audited = audit("--answers log --baseline base.json");
  EXPECT_EQ(audited.status, 1);
  EXPECT_THAT(audited.out, HasSubstr("wrong answers rose from 3 to 29"));
}

TEST_F(Gate, AStrictComparisonFailsTheFamilyOfTies) {
  const std::string rest =
      "--count 300 --family integer_tangent,rounded_tangent -- python3 adapter.py";
  ASSERT_EQ(run("cp \"$SOURCE\"/docs/examples/adapters/*.py .").status, 0);
  record(rest);
  ASSERT_EQ(run("sed -i 's/<=/</' engine.py").status, 0);
  const Audited strict = audit("--baseline base.json " + rest);
  EXPECT_EQ(strict.status, 1);
  EXPECT_THAT(strict.report["objections"].dump(),
              HasSubstr("integer_tangent: wrong answers rose from 0 to 300"));
}

TEST_F(Gate, AnExactEngineMustStayExactUnlessUlpsAreAllowed) {
  for (const auto& [allowance, status] : {std::pair{"", 1}, {" --allow-ulps 1", 0}}) {
    const std::string answers = std::string("--answers log") + allowance;
    write_log(0, 0);
    record(answers);
    for (const int rounding : {1, 50}) {
      write_log(0, rounding);
      EXPECT_EQ(audit(answers + " --baseline base.json").status, status) << answers;
    }
  }
}

TEST_F(Gate, AFileIsKnownByItsCasesAlone) {
  write("old", "-10 3 10 3 0 0 5\n0 9 1 9 0 0 5\n");
  record("--cases old");
  EXPECT_EQ(json::parse(read("base.json"))["cases_digest"], "6a9bb5132f4121a3");
  write("same", "id,r,x1,y1,x2,y2,cx,cy\na,5.0,-0,9,1,9,0,0\nb,5,-1e1,3,10,3,0,0\n");
  EXPECT_EQ(audit("--cases same --baseline base.json").status, 0);
  for (const char* other : {"-10 3 10 3 0 0 5\n0 9 1 9 0 0 5.000000000000001\n",
                            "-10 3 10 3 0 0 5\n1 9 0 9 0 0 5\n", "-10 3 10 3 0 0 5\n"}) {
    write("old", other);
    const Audited audited = audit("--cases old --baseline base.json");
    EXPECT_EQ(audited.status, 2) << other;
    EXPECT_THAT(audited.err, HasSubstr("base.json is from other cases"));
  }
}

TEST_F(Gate, WhatIsNoReportIsRefusedInPlainWords) {
  const auto repeated = [](const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
  };
  record("--count 1");
  const auto report_with = [&](const std::string& key, const std::string& value) {
    json report = json::parse(read("base.json"));
    report.erase(key);
    return "{\"" + key + "\":" + value + ',' + report.dump().substr(1);
  };
  const std::string deep = repeated("[", 300'000) + repeated("]", 300'000);
  for (const auto& [text, why] : std::vector<std::pair<std::string, std::string>>{
           {"", "it is not JSON, from byte 1"},
           {"[1e999]", "a number that is too large"},
           {'[' + repeated("{},", 300'000) + "{}]", "it has no format_version"},
           {read("base.json") + std::string(8 << 20, ' '), "it is over 8 MiB"},
           {report_with("range", deep), "--range was an array, is none"},
           {report_with("families", deep), "it has no cases"},
           {report_with("families", "[]"), "it lacks 'ordinary'"},
           {report_with("families", R"([{"cases": -1}])"), "its cases is not as a report has it"},
           {report_with("format_version", "2"), "has format version 2"}}) {
    write("bad.json", text);
    const Audited audited = audit("--count 1 --baseline bad.json");
    EXPECT_EQ(audited.status, 2) << why;
    EXPECT_THAT(audited.err, HasSubstr(why));
  }
}

TEST_F(Gate, AFirstCrashErrorOrSkipFailsAndAKnownOneDoesNot) {
  write_cases();
  for (const std::string fault : {"crash", "error", "skip"}) {
    const std::string faulty = "--cases cases.csv -- faulty_engine " + fault;
    record("--cases cases.csv -- faulty_engine");
    EXPECT_EQ(audit("--baseline base.json " + faulty).status, 1) << fault;
    record(faulty);
    EXPECT_EQ(audit("--baseline base.json " + faulty).status, 0) << fault;
  }
}

TEST_F(Gate, AnEngineThatSkipsEveryHitFailsEvenAgainstItself) {
  const std::string rest = "--count 20 -- sh -c 'faulty_engine | sed s/1/skip/'";
  record(rest);
  EXPECT_EQ(audit("--baseline base.json " + rest).status, 1);
}

TEST_F(Gate, AnEngineThatNeverAnswersFailsEvenAgainstItself) {
  record("-- false");
  EXPECT_EQ(audit("--baseline base.json -- false").status, 1);
}

TEST_F(Gate, ABaselineFromOtherOptionsIsRefused) {
  write_cases();
  record("--count 5");
  for (const auto& [arguments, difference] : std::vector<std::pair<std::string, std::string>>{
           {"--count 6", "--count was 5, is 6"},
           {"--count 5 --seed 2", "--seed was 1, is 2"},
           {"--count 5 --convention ray", "--convention was disk, is ray"},
           {"--count 5 --precision f32", "--precision was f64, is f32"},
           {"--count 5 --range 1:1e3", "--range was none, is 1:1000"},
           {"--count 5 --radius 1:2", "--radius was none, is 1:2"},
           {"--count 5 --tolerance 1", "--tolerance was none, is 1"},
           {"--count 5 --allow-number-ulps 1", "--allow-number-ulps was none, is 1"},
           {"--count 5 --skip-family tangent", "only the baseline has tangent"},
           {"--cases cases.csv", "a file of cases"},
           {"--baseline cases.csv", "cases.csv is not an audit report"},
           {"--baseline .", "Is a directory"}}) {
    const Audited audited = audit("--baseline base.json " + arguments);
    EXPECT_EQ(audited.status, 2) << arguments;
    EXPECT_THAT(audited.err, HasSubstr(difference));
  }
  EXPECT_EQ(audit("--baseline base.json --count 5 --jobs 2 --timeout 3").status, 0);
}

}  // namespace
}  // namespace segcircle::test
