// Any two shapes, as plain numbers in space: each is a radius around a segment.
#pragma once

#include <cmath>

#include "plane.hpp"

namespace segcircle::reference {

/// What the second point of a path is.
enum class Aim : unsigned char { end, point_on_a_ray, direction_of_a_ray };

struct Encounter {
  InSpace::Mover mover;
  InSpace::Mover target;  ///< For a wall or a capsule, its path is the axis.
  bool is_wall;
  Aim aim = Aim::end;
};

template <class Shape>
InSpace::Mover widened(const Shape& shape) {
  const auto in_space = lifted(shape);
  using Lifted = std::remove_const_t<decltype(in_space)>;
  if constexpr (std::is_same_v<Lifted, InSpace::Point>) {
    return {{in_space, in_space}, 0};
  } else if constexpr (std::is_same_v<Lifted, InSpace::Ball>) {
    return {{in_space.center, in_space.center}, in_space.radius};
  } else if constexpr (is_one_of<Lifted, InSpace::Capsule, InSpace::Mover>) {
    const auto& [segment, radius] = in_space;
    return {segment, radius};
  } else {
    const auto& [start, aim] = in_space;
    return {{start, {aim.x, aim.y, aim.z}}, 0};
  }
}

/// For a segment, a ray or a mover, and any target.
template <class Path, class Target>
Encounter encounter_of(const Path& path, const Target& target) {
  using In = WorldOfPath<Path>;
  Aim aim = Aim::end;
  if (std::is_same_v<Path, typename In::Ray>) aim = Aim::direction_of_a_ray;
  if (std::is_same_v<Path, RayThrough<typename In::Point>>) aim = Aim::point_on_a_ray;
  return {widened(path), widened(target), std::is_same_v<Target, typename In::Capsule>, aim};
}

/// Two shapes that stand still are as near as a mover along the first comes to the second.
template <class A, class B>
Encounter pair_of(const A& a, const B& b) {
  return {widened(a), widened(b), true};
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
