// The parts of the benchmark. Each `enter_` function returns the ratios to print.
#pragma once

#include <vector>

#include "contest.hpp"

namespace segcircle::bench {

std::vector<Ratio> enter_verdicts();
std::vector<Ratio> enter_casts();
std::vector<Ratio> enter_batch();

/// For each family, the share of `intersects` calls that each stage decides.
void print_stage_shares();

}  // namespace segcircle::bench
