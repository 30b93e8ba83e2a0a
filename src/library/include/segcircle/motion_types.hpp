// Moving circles, walls, and their impacts.
// A named guard lets the single header stand beside <segcircle/reference.hpp>.
#ifndef SEGCIRCLE_MOTION_TYPES_HPP
#define SEGCIRCLE_MOTION_TYPES_HPP

#include "segcircle/types.hpp"

namespace segcircle {

/// Its centre goes along `path` at a steady speed, as t goes from 0 to 1.
struct MovingCircle {
  Segment path;
  double radius;
};

/// The points within `radius` of `axis`, which stands still. Its ends are round.
struct Wall {
  Segment axis;
  double radius;
};

/// The first time at which a mover touches or overlaps its target.
struct Impact {
  double t;
  Point center;  ///< The mover's, then.
  Point point;   ///< On the target's outline, along `normal`.
  /// Of length 1, from the target's centre or nearest axis point to `center`; zero if they
  /// coincide.
  Vector normal;
  Vector reflected;     ///< The mover's motion after a bounce; unchanged unless `approaching`.
  bool approaching;     ///< False for a graze, and for a pair that is already parting.
  bool started_inside;  ///< They overlap at t = 0, and do not merely touch.
};

constexpr bool operator==(const MovingCircle& a, const MovingCircle& b) noexcept {
  return a.path == b.path && a.radius == b.radius;
}
constexpr bool operator==(const Wall& a, const Wall& b) noexcept {
  return a.axis == b.axis && a.radius == b.radius;
}

constexpr bool operator!=(const MovingCircle& a, const MovingCircle& b) noexcept {
  return !(a == b);
}
constexpr bool operator!=(const Wall& a, const Wall& b) noexcept { return !(a == b); }

}  // namespace segcircle

#endif
