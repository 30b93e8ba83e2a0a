#include <fmt/core.h>

#include <array>

#include "cases/families.hpp"
#include "entries.hpp"
#include "segcircle/detail/filter.hpp"
#include "stages.hpp"

namespace segcircle::bench {
namespace {

std::size_t deciding_stage(const Segment& segment, const Circle& circle) {
  if (detail::is_certain(detail::estimate_margin(segment, circle))) return 0;
  const detail::Query query = detail::query_of(segment, circle);
  if (detail::grid_stage(query) != detail::Sign::undecided) return 1;
  return detail::ball_stage(query) != detail::Sign::undecided ? 2 : 3;
}

}  // namespace

void print_stage_shares() {
  fmt::print("| Family | Filter | Grid | Ball | Exact |\n|---|--:|--:|--:|--:|\n");
  for (const cases::Family& family : cases::families()) {
    const Inputs& inputs = inputs_of(family.name);
    std::array<double, 4> decided{};
    for (const auto& [segment, circle] : inputs) ++decided.at(deciding_stage(segment, circle));
    fmt::print("| {} |", family.name);
    for (const double count : decided) {
      fmt::print(" {:.1f}% |", 100 * count / static_cast<double>(inputs.size()));
    }
    fmt::print("\n");
  }
}

}  // namespace segcircle::bench
