// An engine's answers as the target moves, an ulp at a time, across a tangent.
#pragma once

#include <vector>

#include "audit/running/engine.hpp"

namespace segcircle::audit {

struct UlpMap {
  enum class Cell { right_miss, right_hit, false_hit, false_miss, no_verdict };

  static constexpr int reach = 20;  ///< Ulps each way.
  static constexpr int side = 2 * reach + 1;

  Case tangent;
  std::vector<Cell> cells;  ///< In rows, from the top left.
};

UlpMap map_ulps(Engine& engine, const Options& options);

}  // namespace segcircle::audit
