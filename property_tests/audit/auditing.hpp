#pragma once

#include <nlohmann/json.hpp>
#include <regex>
#include <sstream>
#include <string>

#include "support/sandbox.hpp"

namespace segcircle::test {

using nlohmann::json;

struct Audited : Outcome {
  json report;

  [[nodiscard]] int total(const char* name) const { return report.at("totals").at(name); }
};

class Auditing : public Sandbox {
 protected:
  /// Leaves the report in report.json. In `out`, lines that were wrapped are whole again.
  [[nodiscard]] Audited audit(const std::string& arguments) const {
    Outcome outcome = run("echo {} >report.json; segcircle audit --json report.json " + arguments);
    expect_one_screen(outcome.out);
    outcome.out = std::regex_replace(outcome.out, std::regex("\n      (?![ 0-9]{2} [a-z])"), " ");
    return {outcome, json::parse(read("report.json"))};
  }

  static void expect_one_screen(const std::string& text) {
    std::istringstream lines(text);
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) EXPECT_LE(line.size(), 100U) << line;
    EXPECT_LE(count, 24) << text;
  }

  /// 300 cases in cases.csv. The one on line 200 sets off `faulty_engine`.
  void write_cases() const {
    std::string text;
    for (int line = 1; line <= 300; ++line) {
      text += "-9 " + std::to_string(line % 11) + " 9 4 0 0 " + (line == 200 ? "7.25\n" : "5\n");
    }
    write("cases.csv", text);
  }
};

}  // namespace segcircle::test
