#include <nlohmann/json.hpp>

#include "support/sandbox.hpp"

namespace segcircle::test {
namespace {

using Query = Sandbox;

TEST_F(Query, NegativeNumbersAreArguments) {
  for (const char* command : {"segcircle query --json -.5 -0x1p1 -1e1 -3 -0 +0 5",
                              "segcircle query -.5 -2 -10 --json -3 0 0 5",
                              "segcircle query --json -- -.5 -2 -10 -3 0 0 5",
                              "segcircle query --json -.5f, −2, -10.0f, -3.f, 0, 0, 5.0f"}) {
    const Outcome outcome = run(command);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const auto json = nlohmann::json::parse(outcome.out);
    EXPECT_EQ(json["x1"], -0.5);
    EXPECT_EQ(json["y1"], -2);
    EXPECT_EQ(json["hit"], 1);
    EXPECT_EQ(json["start"], "inside");
  }
}

TEST_F(Query, SaysWhenPaperAndDoublesDiffer) {
  const Outcome outcome = run("segcircle query -0.2 1.1 1.4 -0.1 0 0 0.76");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("contact    apart"));
  EXPECT_THAT(outcome.out, HasSubstr("as typed give hit 1, contact touch"));
  EXPECT_THAT(run("segcircle query -0.2 1.1 1.4 -0.1 0 0 0.75").out, Not(HasSubstr("paper")));
  EXPECT_THAT(run("segcircle query −0.2 1.1 1.4 −0.1 0 0 0.76").out, HasSubstr("contact touch"));
  EXPECT_THAT(run("segcircle query -1 0.1f 1 0.1f 0 0 0.1").out,
              testing::AllOf(HasSubstr("apart"), Not(HasSubstr("paper"))));
}

TEST_F(Query, JsonHasNullForNothingAndAStringForInfinity) {
  const auto json =
      nlohmann::json::parse(run("segcircle query -1e308 0 1e308 0 1e308 0 1 --json").out);
  EXPECT_EQ(json["reflect_x"], "-inf");
  EXPECT_EQ(json["normal_x"], -1);
  EXPECT_TRUE(json.at("second_t").is_null());
}

TEST_F(Query, DrawsAWellFormedPictureAtAnyScale) {
  for (const std::string numbers :
       {"-10 3 10 3 0 0 5", "0 0 0 0 0 0 0", "-1e308 0 1.7e308 0 1e308 0 1e308",
        "0 5e-324 1e-323 0 0 0 5e-324", "1e308 1e-323 1e308 0 1e308 0 5e-324"}) {
    EXPECT_EQ(run("segcircle query " + numbers +
                  " --svg a.svg && python3 -c "
                  "'import xml.dom.minidom as x; x.parse(\"a.svg\")'")
                  .status,
              0);
    EXPECT_THAT(read("a.svg"),
                testing::AllOf(HasSubstr("distance"), Not(HasSubstr("nan")), Not(HasSubstr("inf"))))
        << numbers;
  }
}

TEST_F(Query, BadUsageNamesItsCause) {
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"query 1 2 3", "7 numbers"},
           {"query 1 2 3 4 5 6 -7", "r: '-7' is a negative radius"},
           {"query 1 2 1e999 4 5 6 7", "x2: '1e999' is too large"},
           {"query 1 -inf 3 4 5 6 7", "y1: '-inf' is not finite"},
           {"query 1 2 3 4 5 6 7 --jsn", "no option --jsn"},
           {"query 1 2 3 4 5 6 7 >/dev/full", "cannot write"},
           {"frobnicate", "frobnicate"},
           {"", "Usage"}}) {
    const Outcome outcome = run("segcircle " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

TEST_F(Query, EveryHelpHasExamples) {
  for (const std::string command : {"", "query", "eval", "audit"}) {
    const Outcome outcome = run("segcircle " + command + " --help");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("Examples:\n  segcircle " + command));
  }
}

}  // namespace
}  // namespace segcircle::test
