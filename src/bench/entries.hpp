// The parts of the benchmark. Each `enter_` function returns the ratios to print.
#pragma once

#include "contest.hpp"

namespace segcircle::bench {

Ratios enter_verdicts();
Ratios enter_shortcuts();
Ratios enter_casts();
Ratios enter_impacts();
Ratios enter_arcs();
Ratios enter_recipes();
Ratios enter_moves();
Ratios enter_batch();

void enter_ways_of_calling();
void print_ways_of_calling(const Times& times);

void print_scenes();
void print_hard_scenes();

/// For each family, the share of `intersects` calls that each stage decides.
void print_stage_shares();

}  // namespace segcircle::bench
