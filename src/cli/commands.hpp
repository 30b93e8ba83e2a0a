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
  std::vector<std::string> numbers;
  bool json = false;
};

struct EvalArguments {
  std::string file = "-";
  std::vector<std::string> columns;
  bool reference = false;
  std::string output = "-";
};

struct AuditArguments {
  std::optional<std::string> engine, seed, count, json;
  std::vector<std::string> families, skipped_families;
};

int run_query(const QueryArguments& arguments);
int run_eval(const EvalArguments& arguments);
int run_audit(const AuditArguments& arguments);

}  // namespace segcircle::cli
