#include "ulp_map.hpp"

#include <cmath>

#include "audit/judging/judge.hpp"

namespace segcircle::audit {
namespace {

UlpMap::Cell cell_of(const Case& c, const Reply& reply, const Options& options) {
  using enum UlpMap::Cell;
  if (!reply.is_verdict()) return no_verdict;
  const bool hit = reply.status == Status::hit;
  if (hit == hits_under(options.convention, truth_of(c, options.convention)))
    return hit ? right_hit : right_miss;
  return hit ? false_hit : false_miss;
}

}  // namespace

UlpMap map_ulps(Engine& engine, const Options& options) {
  constexpr Case tangent_on_paper{0.9, 2.4, 2.5, 1.2, 1.1, 1.3, 0.76};
  UlpMap map{cases::recast(cases::rounded(tangent_on_paper, options.precision), options.geometry,
                           options.precision),
             {}};
  const std::optional<cases::Range>& sizes = options.radii ? options.radii : options.range;
  if (sizes && sizes->max > 0 &&
      !cases::belongs(map.tangent, {options.precision, options.range, false, options.radii})) {
    const double middle =
        sizes->min > 0 ? std::sqrt(sizes->min) * std::sqrt(sizes->max) : sizes->max;
    map.tangent = cases::scaled(map.tangent, std::ilogb(middle), options.precision);
  }
  std::vector<Case> grid;
  for (int up = UlpMap::reach; up >= -UlpMap::reach; --up) {
    for (int right = -UlpMap::reach; right <= UlpMap::reach; ++right) {
      Case& c = grid.emplace_back(map.tangent.as_ray(options.asks_rays()));
      for (std::size_t i = 2 * c.dimension(); i < c.size(); ++i) {
        if (cases::is_radius(c.geometry(), i)) continue;
        c[i] = cases::nudged(c[i], std::array{right, up, 0}.at(cases::axis_of(c.geometry(), i)),
                             options.precision);
      }
    }
  }
  const Replies replies = engine.ask(grid, 1);
  for (std::size_t i = 0; i < grid.size(); ++i) {
    map.cells.push_back(cell_of(grid[i], replies.each[i], options));
  }
  return map;
}

}  // namespace segcircle::audit
