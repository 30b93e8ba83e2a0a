// The reference's clearance: the least distance of a mover along one shape from the other.
#pragma once

#include <cmath>

#include "colliding.hpp"

namespace segcircle::reference::geometry {

template <class Q>
double clearance_of(const Encounter& pair) {
  if (reference::problem_of(pair) != Problem::none) return NAN;
  const Motion<Q> motion = motion_of<Q>(pair);
  SquareRoot distance(fraction_of(motion.least_square()));
  return distance.nearest_double(-fraction_of(motion.reach()), Fraction(1));
}

template <class Q>
bool is_within(const Encounter& pair, double distance) {
  if (reference::problem_of(pair) != Problem::none || !std::isfinite(distance)) return false;
  const Motion<Q> motion = motion_of<Q>(pair);
  return Scene<Q>::is_at_least_zero(Q(distance) + motion.reach(), -1, motion.least_square());
}

}  // namespace segcircle::reference::geometry
