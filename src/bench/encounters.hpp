// Movers and their targets, for the benchmarks of impacts.
#pragma once

#include <list>
#include <vector>

#include "cases/families.hpp"
#include "segcircle/motion.hpp"
#include "segcircle/space.hpp"

namespace segcircle::bench {

/// 2¹⁶ ordinary cases. With `only_hits`, each starts clear and hits.
template <class Target, class In = InPlane>
const auto& encounters(cases::Geometry geometry, bool only_hits) {
  static std::list<std::vector<std::pair<typename In::Mover, Target>>> all;
  auto& inputs = all.emplace_back();
  for (std::uint64_t i = 0; inputs.size() < (1U << 16); ++i) {
    const cases::Case c = cases::make_case(cases::family_named("ordinary", geometry), 1, i);
    const std::pair shapes(cases::mover_of<In>(c), cases::target_of<Target, In>(c));
    const Relation relation = classify(shapes.first, shapes.second);
    if (!only_hits || (relation.start == Side::outside && relation.crossings > 0))
      inputs.push_back(shapes);
  }
  return inputs;
}

}  // namespace segcircle::bench
