// Between the runner and the callers, which are compiled with different flags. It has no function
// of its own, so the linker has no copies to choose from.
#pragma once

#include <cstdint>

#include "segcircle/segcircle.hpp"

struct Outcome {
  bool hit, meets_outline;
  segcircle::Problem problem;
  segcircle::Relation relation;
  double numbers[14];    ///< The suite's columns from `distance` on; NaN where empty.
  std::uint64_t digest;  ///< Of the casts and bounces, which the suite does not hold.
};

/// For a ray, `inputs` holds its direction in place of B.
using Caller = Outcome(const double* inputs, bool is_ray);

Caller strict_caller, flagged_caller;
