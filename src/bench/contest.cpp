#include "contest.hpp"

#include <fmt/format.h>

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

  Times nanoseconds;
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

Times run_contest() {
  BestTimes best;
  benchmark::RunSpecifiedBenchmarks(&best);
  return best.nanoseconds;
}

void print_table(const Ratios& ratios, const Times& times) {
  std::string rows;
  for (const auto& [work, beside] : ratios) {
    const auto top = times.find(work.entry);
    const auto bottom = times.find(beside.entry);
    if (top == times.end() || bottom == times.end()) continue;
    rows += fmt::format("| {} | {:.2f} | {} | {:.2f} | {:.2f} |\n", work.name, top->second,
                        beside.name, bottom->second, top->second / bottom->second);
  }
  if (rows.empty()) return;
  fmt::print("| Time of | ns | over time of | ns | Ratio |\n|---|--:|---|--:|--:|\n{}\n", rows);
}

}  // namespace segcircle::bench
