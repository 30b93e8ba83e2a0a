// Contenders timed on the same cases in one run, and the ratios between them.
#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cases/case.hpp"

namespace segcircle::bench {

struct Input {
  Segment segment;
  Circle circle;
};

using Inputs = std::vector<Input>;

/// 2¹⁶ independent cases: more outcomes than a branch predictor can learn.
const Inputs& inputs_of(std::string_view family);

/// Registers `call` under "`group`/`contender`", one call at a time. `inputs` must outlive the run.
template <class Shapes, class Call>
void enter(const std::string& group, const std::string& contender,
           const std::vector<Shapes>& inputs, Call call) {
  benchmark::RegisterBenchmark((group + "/" + contender).c_str(),
                               [&inputs, call](benchmark::State& state) {
                                 const auto count = static_cast<std::int64_t>(inputs.size());
                                 while (state.KeepRunningBatch(count)) {
                                   for (const auto& [path, target] : inputs) {
                                     // Also what stops the loop from being vectorised.
                                     benchmark::DoNotOptimize(call(path, target));
                                   }
                                 }
                               });
}

/// An entry, and what a table calls it.
struct Named {
  std::string name, entry;
};

/// A line of a table: the time of one entry over that of another.
struct Ratio {
  Named work, beside;
};

using Ratios = std::vector<Ratio>;

/// The best time of each entry that ran, in nanoseconds.
using Times = std::map<std::string, double>;

Times run_contest();

/// Leaves out the ratios whose entries did not run.
void print_table(const Ratios& ratios, const Times& times);

}  // namespace segcircle::bench
