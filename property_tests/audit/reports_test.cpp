#include <algorithm>

#include "auditing.hpp"

namespace segcircle::test {
namespace {

class Reports : public Auditing {
 protected:
  /// Debian's packages serve its own Python, which need not be first on the path.
  [[nodiscard]] Outcome validate(const std::string& path) const {
    return run("PATH=/usr/bin:$PATH python3 -m jsonschema -i " + path +
               " \"$SOURCE/docs/report.schema.json\"");
  }
};

TEST_F(Reports, JsonFollowsItsSchema) {
  write_cases();
  for (const char* arguments :
       {"--count 50 --convention cast --range 1e-3:1e3 --allow-ulps 2", "--count 50",
        "--count 5 -- sed 's/.*/1 distance=nan/'",
        "--count 9 --geometry wall --radius 1:2 --tolerance 0 -- slipping_engine wall flipped",
        "--count 9 --geometry room --engine textbook",
        "--cases cases.csv -- faulty_engine error"}) {
    ASSERT_LT(audit(arguments).status, 2);
    EXPECT_EQ(validate("report.json").status, 0) << validate("report.json").err;
  }
  for (const std::string stored : {"", "-range", "-cases", "-f32"}) {
    EXPECT_EQ(validate("\"$SOURCE/property_tests/data/report-v1" + stored + ".json\"").status, 0);
  }
  EXPECT_EQ(run("sed -i 's/\"wrong\": 0/\"wrong\": -1/' report.json").status, 0);
  EXPECT_EQ(validate("report.json").status, 1);
}

TEST_F(Reports, TheSummaryLeadsWithGrossFaultsAndTheTableIsBehindAFlag) {
  const std::string arguments =
      "--count 100 --convention entry --precision f32 -- faulty_engine quadratic";
  const std::string out = audit(arguments).out;
  EXPECT_THAT(out, testing::ContainsRegex("^[^\n]*\n *[0-9]+ gross .* rounding "));
  EXPECT_THAT(out, Not(HasSubstr("nearly_zero_length")));
  EXPECT_THAT(run("segcircle audit --full " + arguments).out, HasSubstr("nearly_zero_length"));
}

TEST_F(Reports, AWrappedReplayCommandRuns) {
  const std::string out =
      audit("--geometry moving_sphere --count 50 --family rounded_tangent --engine textbook").out;
  const std::size_t start = out.find("  echo ");
  const std::string command = out.substr(start, out.find("textbook", start) + 8 - start);
  EXPECT_THAT(command, HasSubstr("\\\n"));
  EXPECT_THAT(run(command).out, HasSubstr("FAILED. 1 wrong of 1 case "));
}

TEST_F(Reports, APassAgainstABaselineIsExplained) {
  write("base.json", audit("--count 20 --engine textbook").report.dump());
  EXPECT_THAT(audit("--count 20 --engine textbook --baseline base.json --html r.html").out,
              HasSubstr("It passes because"));
  EXPECT_THAT(read("r.html"),
              testing::AllOf(HasSubstr("It passes because"), HasSubstr("<title>textbook: ")));
}

TEST_F(Reports, AnEnginesTextStaysTextInEach) {
  write_cases();
  const Audited audited =
      audit("--cases cases.csv --junit r.xml --html r.html -- faulty_engine error '<i>$(x)\n'");
  const std::string text = "<script>alert(1)</script> ]]>   [2J\ufffd {{id}}";
  EXPECT_THAT(audited.out, HasSubstr(text));
  EXPECT_EQ(audited.report["failures"][0]["message"], text);
  const Outcome replayed = run(audited.report["failures"][0]["replay"]);
  EXPECT_EQ(replayed.status, 1);
  EXPECT_EQ(replayed.err, "");

  const Outcome junit =
      run("python3 -Xutf8 -c 'import xml.etree.ElementTree as x; s = "
          "x.parse(\"r.xml\").find(\"testsuite\"); "
          "print(s.get(\"tests\"), s.get(\"failures\"), s.find(\"testcase/failure\").text)'");
  EXPECT_THAT(junit.out, testing::AllOf(testing::StartsWith("1 1 line-200"), HasSubstr(text)))
      << junit.err;

  const std::string page = read("r.html");
  EXPECT_THAT(page, HasSubstr("&lt;script&gt;alert(1)&lt;/script&gt;"));
  EXPECT_THAT(page, Not(testing::AnyOf(HasSubstr("<script>alert"), HasSubstr("<i>"))));
  // The page allows its own script alone.
  EXPECT_EQ(
      run(R"sh(python3 -c 'import base64, hashlib, re; page = open("r.html", encoding="utf-8").read()
print([base64.b64encode(hashlib.sha256(s.encode()).digest()).decode() in page for s in re.findall("(?s)<script>(.*?)</script>", page)])')sh")
          .out,
      "[True]\n");
}

TEST_F(Reports, UnreadableRowsFailEach) {
  write("log", "x1,y1,x2,y2,cx,cy,r,hit\n0,0,1,1,0,0,1,1\n0,0,1,1,0,0,<b>,1\n0,0,1,1,0,0,,1\n");
  const std::string objection = "2 of the file's rows could not be read";
  for (const std::string source :
       {"--answers log", "--cases log --engine segcircle", "--cases log -- faulty_engine"}) {
    SCOPED_TRACE(source);
    const Audited audited = audit("--junit r.xml --html r.html " + source);
    EXPECT_EQ(audited.status, 2);
    EXPECT_THAT(audited.out, testing::AllOf(HasSubstr(objection), Not(HasSubstr("PASSED"))));
    EXPECT_EQ(audited.report["passed"], false);
    EXPECT_EQ(audited.report["unreadable_rows"], 2);
    EXPECT_THAT(read("r.xml"), testing::AllOf(HasSubstr("failures=\"1\""), HasSubstr(objection)));
    EXPECT_THAT(read("r.html"), testing::AllOf(HasSubstr("line 3: r: "), Not(HasSubstr("'<b>")),
                                               Not(HasSubstr(">PASSED<"))));
  }
}

TEST_F(Reports, JunitTimesTheSuiteAndEachTest) {
  ASSERT_EQ(
      audit("--count 5 --family ordinary,tangent --junit r.xml -- sh -c 'sleep 0.1; faulty_engine'")
          .status,
      0);
  EXPECT_EQ(
      run("python3 -c 'import xml.etree.ElementTree as x; s = "
          "x.parse(\"r.xml\").find(\"testsuite\"); "
          "print([float(n.get(\"time\")) >= least for n, least in zip([s, *s], [0.2, 0.1, 0.1])])'")
          .out,
      "[True, True, True]\n");
}

TEST_F(Reports, HtmlIsOneFileWithPicturesAtEveryScale) {
  const Audited audited = audit("--count 300 --engine textbook --html r.html");
  const std::string page = read("r.html");
  EXPECT_EQ(run("grep -c '<title>The whole case' r.html").out,
            std::to_string(audited.report["findings"].size()) + '\n');
  EXPECT_THAT(page, HasSubstr("Close-up"));
  EXPECT_THAT(page, HasSubstr(R"(<path class="false-miss" d="M)"));
  EXPECT_EQ(run(R"(grep -E '="[^"]*(nan|inf)[ "L]|src=|href="[^#]' r.html)").out, "");
}

TEST_F(Reports, ProgressShowsOnATerminal) {
  EXPECT_THAT(run("script -qec 'segcircle audit --count 5' /dev/null").out,
              HasSubstr("\r\x1b[Ksegcircle: 150 of 150 cases"));
}

}  // namespace
}  // namespace segcircle::test
