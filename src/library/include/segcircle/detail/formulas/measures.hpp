// Formulas, as in meeting.hpp, for a path's nearest point, its clearance, and its angle to the
// outline.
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
  static constexpr bool is_of_high_degree = false;

  template <class Inputs, class Out, class Round>
  SEGCIRCLE_INLINE bool operator()(const Inputs& in, Out& out, Round& round) const noexcept {
    const auto line = line_of(in);
    const Part part = nearest_part(in, line);
    if (part == Part::undecided) return false;
    if (part == Part::start) return at_an_end(0, in.start, line.a, out, round);
    if (part == Part::end) return at_an_end(1, in.aim, in.b(), out, round);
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

/// √(`square`) − r.
template <class Square, class Number, class Round>
SEGCIRCLE_INLINE bool round_clearance(const Square& square, const Number& r, double& out,
                                      Round& round) noexcept {
  if (!has_root(square)) return false;
  round(out, square_root(square, false) - r);
  return true;
}

/// √(`square` / `divisor`) − r. The root is taken of a polynomial, so that exact numbers can hold
/// it.
template <class Square, class Divisor, class Number, class Round>
SEGCIRCLE_INLINE bool round_clearance(const Square& square, const Divisor& divisor, const Number& r,
                                      double& out, Round& round) noexcept {
  const auto product = square * divisor;
  if (!has_root(product) || !has_reciprocal(divisor)) return false;
  round(out, square_root(product, false) * reciprocal(divisor) - r);
  return true;
}

/// Of a sweep: the least distance between the centres, less both radii.
struct ClearanceOfSweep {
  static constexpr bool is_of_high_degree = true;

  template <class Inputs, class Round>
  SEGCIRCLE_INLINE bool operator()(const Inputs& in, double& out, Round& round) const noexcept {
    const auto line = line_of(in);
    switch (nearest_part(in, line)) {
      case Part::start: return round_clearance(squared_length(line.a), line.r, out, round);
      case Part::end: return round_clearance(squared_length(in.b()), line.r, out, round);
      case Part::foot:
        return round_clearance(squared_cross(line.a, line.d), squared_length(line.d), line.r, out,
                               round);
      default: return false;
    }
  }
};

/// Of two lines in space that are not parallel, less both radii.
struct ClearanceOfLines {
  static constexpr bool is_of_high_degree = true;

  template <class Inputs, class Round>
  SEGCIRCLE_INLINE bool operator()(const Inputs& in, double& out, Round& round) const noexcept {
    const auto k = cross(in.d(), in.e());
    return round_clearance(square(dot(in.a(), k)), squared_length(k), in.r(), out, round);
  }
};

/// The tangent of the angle between the line and the normal where they meet: |a × d| / √Δ. In
/// exact numbers it is 0 through the centre, and otherwise infinite for a graze.
struct TangentOfIncidence {
  static constexpr bool is_of_high_degree = false;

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
