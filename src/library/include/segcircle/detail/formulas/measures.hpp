// Formulas, as in meeting.hpp, for a path's nearest point and its angle to the outline.
#pragma once

#include "segcircle/detail/formulas/predicates.hpp"

namespace segcircle::detail {

template <class Point>
struct Closest {
  double t;
  Point place;
  double distance;
};

struct AtNearest {
  template <class Point>
  using Result = Closest<Point>;

  template <class Inputs, class Out, class Round>
  SEGCIRCLE_INLINE bool operator()(const Inputs& in, Out& out, Round& round) const noexcept {
    const auto line = line_of(in);
    const Part part = nearest_part(in, line);
    if (part == Part::undecided) return false;
    if (part == Part::start) return at_an_end(0, in.start, line.a, out, round);
    if (part == Part::end) return at_an_end(1, in.end, in.b(), out, round);
    const auto per_L = reciprocal(squared_length(line.d));
    const auto t = dot(line.a, line.d) * per_L;
    round(out.t, t);
    for (const auto axis : round.axes(in.start)) {
      if (axis.needs(out.place)) round(axis(out.place), axis(in.start) + t * axis(line.d));
    }
    round.root(out.distance, squared_cross(line.a, line.d) * per_L);
    return true;
  }

  template <class Vector, class Offset, class Out, class Round>
  SEGCIRCLE_INLINE static bool at_an_end(double t, const Vector& end, const Offset& offset,
                                         Out& out, Round& round) noexcept {
    out.t = t;
    for (const auto axis : round.axes(end)) round(axis(out.place), axis(end));
    round.root(out.distance, squared_length(offset));
    return true;
  }
};

/// The tangent of the angle between the line and the normal where they meet: |a × d| / √Δ. In
/// exact numbers it is 0 through the centre, and otherwise infinite for a graze.
struct TangentOfIncidence {
  template <class Point>
  using Result = double;

  template <class Inputs, class Round>
  SEGCIRCLE_INLINE bool operator()(const Inputs& in, double& out, Round& round) const noexcept {
    const auto line = line_of(in);
    const auto delta = discriminant(line, squared_length(line.d));
    if (!has_reciprocal(delta)) return false;
    round.root(out, squared_cross(line.a, line.d) * reciprocal(delta));
    return true;
  }
};

}  // namespace segcircle::detail
