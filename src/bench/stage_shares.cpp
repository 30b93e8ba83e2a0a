#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "cases/families.hpp"
#include "entries.hpp"
#include "segcircle/segcircle.hpp"
#include "stages.hpp"

namespace segcircle::bench {

void print_stage_shares() {
  fmt::print("| Family | {} |\n|---|--:|--:|--:|--:|--:|\n", fmt::join(stage_names, " | "));
  for (const cases::Family& family : cases::families()) {
    const Inputs& inputs = inputs_of(family.name);
    std::array<double, stage_names.size()> decided{};
    for (const auto& [segment, circle] : inputs) {
      ++decided.at(deciding_stage(answers_of_stages(detail::cast_of<Point>(segment, circle))));
    }
    fmt::print("| {} |", family.name);
    for (const double count : decided) {
      fmt::print(" {:.1f}% |", 100 * count / static_cast<double>(inputs.size()));
    }
    fmt::print("\n");
  }
}

}  // namespace segcircle::bench
