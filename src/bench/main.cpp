#include <string>
#include <vector>

#include "entries.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): an error may end a benchmark.
int main(int argc, char** argv) {
#ifndef SEGCIRCLE_NO_FMA
  if (argc == 2 && argv[1] == std::string("scenes")) return segcircle::bench::print_scenes(), 0;
#endif
  // Many short runs in random order, so that a slow spell of the machine favours no contender.
  std::vector<std::string> words{argv[0], "--benchmark_repetitions=15", "--benchmark_min_time=0.03",
                                 "--benchmark_enable_random_interleaving=true"};
  words.insert(words.end(), argv + 1, argv + argc);
  std::vector<char*> arguments;
  arguments.reserve(words.size());
  for (std::string& word : words) arguments.push_back(word.data());
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  using namespace segcircle::bench;
#ifdef SEGCIRCLE_NO_FMA
  const Ratios casts = enter_casts();
  print_table(casts, run_contest());
#else
  enter_ways_of_calling();
  const std::vector tables{enter_verdicts(), enter_casts(), enter_impacts(), enter_arcs(),
                           enter_recipes(),  enter_moves(), enter_batch(),   enter_shortcuts()};
  const Times times = run_contest();
  print_ways_of_calling(times);
  for (const Ratios& table : tables) print_table(table, times);
  if (argc > 1) return 0;
  print_scenes();
  print_stage_shares();
#endif
}
