// The commands, each with its arguments as typed. Each returns the exit status, or throws.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace segcircle::cli {

inline constexpr int status_fine = 0;
inline constexpr int status_engine_failed = 1;
inline constexpr int status_bad_input = 2;

struct QueryArguments {
  std::optional<std::string> geometry;
  std::vector<std::string> numbers;
  bool json = false;
  std::optional<std::string> svg;
};

struct EvalArguments {
  std::optional<std::string> geometry;
  std::string file = "-";
  std::vector<std::string> columns;
  bool reference = false;
  std::string output = "-";
};

struct AuditArguments {
  std::optional<std::string> geometry;
  std::optional<std::string> engine, answers;
  std::optional<std::vector<std::string>> command;
  std::optional<std::string> convention, response, precision, range, radius, seed, count, cases;
  std::vector<std::string> families, skipped_families;
  std::optional<std::string> allow_ulps, allow_number_ulps, tolerance;
  std::optional<std::string> baseline, timeout, jobs, json, junit, html, exported;
  bool in_full = false, ignores_numbers = false;
};

struct SuiteArguments {
  std::optional<std::string> geometry;
  std::string format = "csv";
  std::string precision = "f64";
  std::string output = "-";
};

int run_query(const QueryArguments& arguments);
int run_eval(const EvalArguments& arguments);
int run_audit(const AuditArguments& arguments);
int run_suite(const SuiteArguments& arguments);

}  // namespace segcircle::cli
