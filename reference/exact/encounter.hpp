// A mover and its target, of any kind, as plain numbers in space.
#pragma once

#include <cmath>

#include "plane.hpp"

namespace segcircle::reference {

struct Encounter {
  InSpace::Mover mover;
  InSpace::Mover target;  ///< For a wall, its path is the axis.
  bool is_wall;
};

template <class Mover, class Target>
Encounter encounter_of(const Mover& mover, const Target& target) {
  const auto where = lifted(target);
  if constexpr (std::is_same_v<Target, Wall>) {
    return {lifted(mover), {lifted(where.axis), target.radius}, true};
  } else if constexpr (is_mover<Target>) {
    return {lifted(mover), where, false};
  } else {
    return {lifted(mover), {{where.center, where.center}, target.radius}, false};
  }
}

inline Problem problem_of(const Encounter& encounter) {
  for (const auto& [path, radius] : {encounter.mover, encounter.target}) {
    const auto& [a, b] = path;
    for (const double number : {a.x, a.y, a.z, b.x, b.y, b.z, radius}) {
      if (!std::isfinite(number)) return Problem::not_finite;
    }
  }
  return encounter.mover.radius < 0 || encounter.target.radius < 0 ? Problem::negative_radius
                                                                   : Problem::none;
}

}  // namespace segcircle::reference
