// The loop that everyone has: move to the first impact, turn what is left, and repeat.
#pragma once

#include <span>

#include "textbook_impacts.hpp"

namespace segcircle::engines {

struct TextbookLevel {
  std::span<const Wall> walls;
  std::span<const Circle> pegs{};
  double skin = 0;  ///< After each impact, the mover is put this far out along the normal.
};

/// The first impact that the mover heads into, in plain doubles.
inline std::optional<Impact> textbook_first_impact(const MovingCircle& mover,
                                                   const TextbookLevel& level) {
  std::optional<Impact> first;
  const auto consider = [&](const std::optional<Impact>& impact) {
    if (impact && impact->approaching && (!first || impact->t < first->t)) first = impact;
  };
  const auto& [from, to] = mover.path;
  for (const Wall& wall : level.walls) {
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
    consider(impact);
  }
  for (const auto& [center, radius] : level.pegs)
    consider(textbook_impact(mover, MovingCircle{{center, center}, radius}));
  return first;
}

/// Where the mover ends. `on_turn` gets the place and the normal of each turn. Like most such
/// loops, it gives up after a few turns.
template <class OnTurn>
Point textbook_move(MovingCircle mover, const TextbookLevel& level, bool bounces, OnTurn on_turn) {
  auto& [from, to] = mover.path;
  for (int turn = 0; turn < 16; ++turn) {
    const std::optional<Impact> impact = textbook_first_impact(mover, level);
    if (!impact) return to;
    from = impact->center;
    const Vector& n = impact->normal;
    const double depth = (bounces ? 2 : 1) * ((to.x - from.x) * n.x + (to.y - from.y) * n.y);
    to = {to.x - depth * n.x, to.y - depth * n.y};
    if (level.skin > 0) {
      for (Point* end : {&from, &to}) *end = {end->x + level.skin * n.x, end->y + level.skin * n.y};
    }
    on_turn(from, n);
  }
  return from;
}

}  // namespace segcircle::engines
