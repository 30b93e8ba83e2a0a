#include "contest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "cases/families.hpp"

namespace segcircle::bench {
namespace {

/// Keeps each entry's best time. Whatever else the machine does can only add to it.
class BestTimes : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const double time = run.GetAdjustedCPUTime();
      double& best = nanoseconds.try_emplace(run.run_name.function_name, time).first->second;
      best = std::min(best, time);
    }
  }

  std::map<std::string, double> nanoseconds;
};

}  // namespace

const Inputs& inputs_of(std::string_view family) {
  static std::map<std::string, Inputs> cache;
  Inputs& inputs = cache[std::string(family)];
  while (inputs.size() < (1U << 16)) {
    const cases::Case c = cases::make_case(cases::family_named(family), 1, inputs.size());
    inputs.push_back({cases::segment_of(c), cases::circle_of(c)});
  }
  return inputs;
}

void run_contest(const std::vector<std::vector<Ratio>>& tables) {
  BestTimes best;
  benchmark::RunSpecifiedBenchmarks(&best);
  for (const std::vector<Ratio>& ratios : tables) {
    std::string rows;
    for (const auto& [numerator, denominator, target] : ratios) {
      const auto top = best.nanoseconds.find(numerator);
      const auto bottom = best.nanoseconds.find(denominator);
      if (top == best.nanoseconds.end() || bottom == best.nanoseconds.end()) continue;
      rows += fmt::format("| {} | {:.2f} | {} | {:.2f} | {:.2f} | {} |\n", numerator, top->second,
                          denominator, bottom->second, top->second / bottom->second, target);
    }
    if (rows.empty()) continue;
    fmt::print(
        "| Time of | ns | over time of | ns | Ratio | Target |\n|---|--:|---|--:|--:|---|\n{}\n",
        rows);
  }
}

}  // namespace segcircle::bench
