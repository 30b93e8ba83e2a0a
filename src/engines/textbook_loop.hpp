// The loop that everyone has: move to the first impact, turn what is left, and repeat.
#pragma once

#include <span>

#include "textbook_impacts.hpp"

namespace segcircle::engines {

/// The first impact that the mover heads into, in plain doubles.
inline std::optional<Impact> textbook_first_impact(const MovingCircle& mover,
                                                   std::span<const Wall> walls) {
  std::optional<Impact> first;
  const auto& [from, to] = mover.path;
  for (const Wall& wall : walls) {
    std::optional<Impact> impact = textbook_impact(mover, wall);
    if (impact && mover.radius + wall.radius == 0) {
      // A point has no offset to take the normal from, so it takes the wall's own.
      const auto& [a, b] = wall.axis;
      const double side = (from.y - a.y) * (b.x - a.x) - (from.x - a.x) * (b.y - a.y);
      const double length = std::copysign(std::hypot(b.x - a.x, b.y - a.y), side);
      const Vector normal{(a.y - b.y) / length, (b.x - a.x) / length};
      impact->normal = normal;
      impact->approaching = (to.x - from.x) * normal.x + (to.y - from.y) * normal.y < 0;
    }
    if (impact && impact->approaching && (!first || impact->t < first->t)) first = impact;
  }
  return first;
}

/// Where the mover ends. Like most such loops, it gives up after a few turns.
inline Point textbook_move(MovingCircle mover, std::span<const Wall> walls, bool bounces) {
  auto& [from, to] = mover.path;
  for (int turn = 0; turn < 16; ++turn) {
    const std::optional<Impact> impact = textbook_first_impact(mover, walls);
    if (!impact) return to;
    from = impact->center;
    const Vector& n = impact->normal;
    const double depth = (bounces ? 2 : 1) * ((to.x - from.x) * n.x + (to.y - from.y) * n.y);
    to = {to.x - depth * n.x, to.y - depth * n.y};
  }
  return from;
}

}  // namespace segcircle::engines
