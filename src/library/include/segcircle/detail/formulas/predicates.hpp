// The polynomials whose signs are verdicts. A predicate takes inputs in any kind of number, and is
// `undecided` where that kind cannot tell. `decide<Predicate>(query)` always can.
#pragma once

#include "segcircle/detail/arithmetic/sign.hpp"
#include "segcircle/detail/formulas/inputs.hpp"

namespace segcircle::detail {

/// Δ = R·L − |a × d|². It is positive where the whole line passes inside.
template <class Line, class Number>
SEGCIRCLE_INLINE auto discriminant(const Line& line, const Number& L) noexcept {
  return square(line.r) * L - squared_cross(line.a, line.d);
}

/// R − N, for the point at `offset` from the centre. It is positive inside.
template <class Vector, class Number>
SEGCIRCLE_INLINE auto point_margin(const Vector& offset, const Number& r) noexcept {
  return square(r) - squared_length(offset);
}

/// Of a segment: an end, or the foot of a perpendicular between them.
enum class Part { start, foot, end, undecided };

/// Which is nearest the centre. A path that is a point is its start.
template <class Inputs, class Line>
SEGCIRCLE_INLINE Part nearest_part(const Inputs& in, const Line& line) noexcept {
  const Sign past_start = sign_of(dot(line.a, line.d));
  if (past_start == Sign::undecided) return Part::undecided;
  if (past_start != Sign::positive) return Part::start;
  if (!in.has_end()) return Part::foot;
  const Sign past_end = sign_of(dot(in.b(), line.d));
  if (past_end == Sign::undecided) return Part::undecided;
  return past_end == Sign::negative ? Part::foot : Part::end;
}

/// r² − D², where D is the least distance.
struct Margin {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    const auto line = line_of(in);
    switch (nearest_part(in, line)) {
      case Part::start: return sign_of(point_margin(line.a, line.r));
      case Part::foot: return sign_of(discriminant(line, squared_length(line.d)));
      case Part::end: return sign_of(point_margin(in.b(), line.r));
      default: return Sign::undecided;
    }
  }
};

struct NearestPart {
  template <class Inputs>
  SEGCIRCLE_INLINE static Part of(const Inputs& in) noexcept {
    return nearest_part(in, line_of(in));
  }
};

struct Discriminant {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    const auto line = line_of(in);
    return sign_of(discriminant(line, squared_length(line.d)));
  }
};

/// p, which is positive if the distance shrinks at first.
struct Heading {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    return sign_of(dot(in.a(), in.d()));
  }
};

/// Zero if the line goes through the centre.
struct OffCentre {
  template <class Inputs>
  SEGCIRCLE_INLINE static Sign of(const Inputs& in) noexcept {
    return sign_of(squared_cross(in.a(), in.d()));
  }
};

}  // namespace segcircle::detail
