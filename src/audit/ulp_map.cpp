#include "ulp_map.hpp"

#include <cmath>

#include "judge.hpp"

namespace segcircle::audit {
namespace {

UlpMap::Cell cell_of(const Case& c, const Reply& reply, const Options& options) {
  using enum UlpMap::Cell;
  if (!reply.is_verdict()) return no_verdict;
  const bool hit = reply.status == Status::hit;
  if (hit == hits_under(options.convention, truth_of(c, options)))
    return hit ? right_hit : right_miss;
  return hit ? false_hit : false_miss;
}

}  // namespace

UlpMap map_ulps(Engine& engine, const Options& options) {
  constexpr Case tangent_on_paper{0.9, 2.4, 2.5, 1.2, 1.1, 1.3, 0.76};
  UlpMap map{cases::rounded(tangent_on_paper, options.precision), {}};
  if (options.range && !cases::belongs(map.tangent, {options.precision, options.range})) {
    const double middle = std::sqrt(options.range->min) * std::sqrt(options.range->max);
    map.tangent = cases::scaled(map.tangent, std::ilogb(middle), options.precision);
  }
  std::vector<Case> grid;
  for (int up = UlpMap::reach; up >= -UlpMap::reach; --up) {
    for (int right = -UlpMap::reach; right <= UlpMap::reach; ++right) {
      Case& c = grid.emplace_back(map.tangent);
      c[4] = cases::nudged(c[4], right, options.precision);
      c[5] = cases::nudged(c[5], up, options.precision);
    }
  }
  const Replies replies = engine.ask(grid, 1);
  for (std::size_t i = 0; i < grid.size(); ++i) {
    map.cells.push_back(cell_of(grid[i], replies.each[i], options));
  }
  return map;
}

}  // namespace segcircle::audit
