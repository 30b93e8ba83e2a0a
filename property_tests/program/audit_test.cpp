#include <nlohmann/json.hpp>

#include "support/sandbox.hpp"

namespace segcircle::test {
namespace {

using Audit = Sandbox;
using nlohmann::json;

TEST_F(Audit, TheLibraryPassesBesideTheTextbookFormula) {
  const Outcome outcome = run("segcircle audit --json report.json");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  const json report = json::parse(read("report.json"));
  EXPECT_EQ(report["engine"], "segcircle");
  EXPECT_EQ(report["totals"]["cases"], 2000 * report["families"].size());
  EXPECT_EQ(report["totals"]["wrong"], 0);
  EXPECT_GT(report["beside"]["totals"]["gross"], 0);
}

TEST_F(Audit, TheTextbookFormulaFailsOnAPointInside) {
  const Outcome outcome = run("segcircle audit --engine textbook --family zero_length,ordinary");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("false_miss 0 0 0 0 0 0 1\n"));
}

TEST_F(Audit, ProgressShowsOnATerminal) {
  EXPECT_THAT(run("script -qec 'segcircle audit --count 5' /dev/null").out,
              HasSubstr("\r\x1b[Ksegcircle: "));
}

}  // namespace
}  // namespace segcircle::test
