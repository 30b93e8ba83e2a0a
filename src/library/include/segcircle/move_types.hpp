// What a scene's `bounce` and `slide` give, in the plane and in space.
#pragma once

#include <cstddef>

#include "segcircle/detail/worlds.hpp"

namespace segcircle {

/// Where a move changed direction.
struct Turn {
  std::size_t obstacle;
  Point center;   ///< The mover's: within rounding of the impact, and no deeper in any obstacle.
  Vector normal;  ///< Of length 1, out of the obstacle.
};

struct Move {
  Point end;
  Vector motion;   ///< The asked motion as the turns have left it: the next frame's velocity.
  bool cut_short;  ///< It was invalid or jammed, turned a million times, or would have overflowed.
};

namespace space {

struct Turn {
  std::size_t obstacle;
  Point center;
  Vector normal;
};

struct Move {
  Point end;
  Vector motion;
  bool cut_short;
};

}  // namespace space

namespace detail {

template <class Point>
using TurnOf = Pick<Point, Turn, space::Turn>;
template <class Point>
using MoveOf = Pick<Point, Move, space::Move>;

}  // namespace detail
}  // namespace segcircle
