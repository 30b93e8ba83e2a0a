#include "auditing.hpp"

namespace segcircle::test {
namespace {

class Gate : public Auditing {
 protected:
  void record(const std::string& arguments) const {
    write("base.json", audit(arguments).report.dump());
  }
};

TEST_F(Gate, FusedArithmeticPassesAndAPlantedBugDoesNot) {
  const std::string engine = "--convention entry --precision f32 -- faulty_engine ";
  record(engine + "quadratic");
  const Audited fused = audit("--baseline base.json " + engine + "fused");
  EXPECT_EQ(fused.status, 0) << fused.out;
  EXPECT_NE(fused.report["families"], json::parse(read("base.json"))["families"]);
  const Audited planted = audit("--baseline base.json " + engine + "planted");
  EXPECT_EQ(planted.status, 1);
  EXPECT_THAT(planted.out, HasSubstr("Worse in vertical: gross faults rose from 0"));
}

TEST_F(Gate, ACountMayGrowByThreeTimesItsRootAndRoundingByAnyAmount) {
  const auto write_log = [&](int gross, int rounding) {
    std::string text = "x1 y1 x2 y2 cx cy r hit\n";
    for (int i = 0; i < 50; ++i) {
      text += i < gross ? "0 0 1 1 0 0 1 0\n" : "0 0 1 1 0 0 1 1\n";
      text += i < rounding ? "-1 1 1 1 0 0 1 0\n" : "-1 1 1 1 0 0 1 1\n";
    }
    write("log", text);
  };
  write_log(12, 0);
  record("--answers log");
  write_log(22, 50);
  EXPECT_EQ(audit("--answers log --baseline base.json").status, 0);
  write_log(23, 0);
  EXPECT_EQ(audit("--answers log --baseline base.json").status, 1);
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
           {"--count 5 --range 1:1e3", "--range was none"},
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

TEST_F(Gate, AStoredVersion1ReportStillGates) {
  const std::string options =
      "--baseline \"$SOURCE/property_tests/data/report-v1.json\" --count 100 ";
  EXPECT_EQ(audit(options + "--engine textbook").status, 0);
  EXPECT_EQ(audit(options + "-- faulty_engine tolerance").status, 1);
}

}  // namespace
}  // namespace segcircle::test
