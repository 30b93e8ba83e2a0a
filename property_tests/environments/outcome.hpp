// Between the runner and the callers, which are compiled with different flags. It has no function
// of its own, so the linker has no copies to choose from.
#pragma once

#include <cstdint>

#include "segcircle/segcircle.hpp"

enum class Shapes {
  circle,
  sphere,
  moving_circle,
  wall,
  moving_sphere,
  capsule,
  arc,
  bulge_arc,
  arc_pair
};

/// Where each of the suite's columns of numbers is. A place is t, x, y and z.
enum Number : int {
  at_distance,
  at_nearest,
  at_first = at_nearest + 4,
  at_second = at_first + 4,
  at_normal = at_second + 4,
  at_reflect = at_normal + 3,
  at_point = at_reflect + 3,
  at_approaching = at_point + 3,
  number_count
};

struct Outcome {
  bool hit, meets_outline;  ///< For arcs, the second says whether they overlap.
  segcircle::Problem problem;
  segcircle::Relation relation;
  double numbers[number_count];  ///< NaN where empty.
  std::uint64_t digest;  ///< Of the casts, bounces and clearances, which the suite does not hold.
};

/// For a ray, `inputs` holds its direction in place of B.
using Caller = Outcome(Shapes shapes, const double* inputs, bool is_ray);

Caller strict_caller, flagged_caller;
