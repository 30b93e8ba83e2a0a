// Formulas, as in meeting.hpp, for where two curves cross and how near they come. "Arcs" in
// docs/error-analysis.md derives each.
#pragma once

#include "segcircle/detail/arithmetic/sign.hpp"
#include "segcircle/detail/formulas/curves.hpp"

namespace segcircle::detail {

/// One of the points where the whole circles cross. If the first curve is a path, it has a t.
struct WhereCirclesCross {
  static constexpr bool is_of_high_degree = true;

  bool is_rising;

  template <class Inputs, class Out, class Round>
  SEGCIRCLE_INLINE bool operator()(const Inputs& in, Out& out, Round& round) const noexcept {
    const Equation first(in.first), second(in.second);
    const Sight sight(first, second);
    const auto N = sight.axis();
    const auto spread = doubled(squared_length(N));
    if (!in.first.is_path) out.t = 0;
    if (sign_of(spread) == Sign::zero) return of_two_lines(sight, out, round);
    const auto delta = sight.discriminant(N);
    if (!has_root(delta) || !has_reciprocal(spread)) return false;
    const auto per_spread = reciprocal(spread);
    const auto sideways = sight.slope + square_root(delta, is_rising);
    const auto across = turned_left(N);
    const auto back = doubled(first.k * sight.f) * N;
    if (in.first.is_path) round(out.t, -second.k * sideways * per_spread);
    for (const auto axis : round.axes(N)) {
      if (!axis.needs(out.point)) continue;
      const auto offset = (sideways * axis(across) - axis(back)) * per_spread;
      round(axis(out.point), axis(in.first.start.point) + (axis(in.first.start.shift) + offset));
    }
    return true;
  }

  template <class Vector, class Out, class Round>
  SEGCIRCLE_INLINE static bool of_two_lines(const Sight<Vector>& sight, Out& out,
                                            Round& round) noexcept {
    const auto steepness = square(sight.slope);
    if (!has_reciprocal(steepness)) return false;
    const auto t = -(sight.f * sight.slope) * reciprocal(steepness);
    const Curve<Vector>& first = sight.own.curve;
    if (first.is_path) round(out.t, t);
    for (const auto axis : round.axes(first.start.point)) {
      if (axis.needs(out.point))
        round(axis(out.point), axis(first.start.point) + t * axis(sight.own.tangent));
    }
    return true;
  }
};

/// The point of the first curve's circle that is nearest to the second, which is a point off its
/// centre.
struct AtFootOnArc {
  static constexpr bool is_of_high_degree = true;

  template <class Inputs, class Point, class Round>
  SEGCIRCLE_INLINE bool operator()(const Inputs& in, Point& out, Round& round) const noexcept {
    const Equation arc(in.first);
    const auto outward = arc.gradient_at(in.second.start);
    const auto outward_squared = squared_length(outward);
    const auto product = outward_squared * squared_length(arc.tangent);
    const auto divisor = doubled(square(arc.k)) * outward_squared;
    if (!has_root(product) || !has_reciprocal(divisor)) return false;
    const auto root = square_root(product, false);
    const auto scale = arc.k * reciprocal(divisor);
    const auto to_centre = outward_squared * turned_left(arc.tangent);
    for (const auto axis : round.axes(outward)) {
      if (axis.needs(out))
        round(axis(out),
              axis(in.first.start.point) + (axis(to_centre) + root * axis(outward)) * scale);
    }
    return true;
  }
};

/// The clearance between the first curve's circle and the second's circle, line or point, which do
/// not cross. It has three roots, so it needs its own way to `round_roots`.
struct GapOfCircles {
  static constexpr bool is_of_high_degree = true;

  template <class Inputs, class Round>
  SEGCIRCLE_INLINE bool operator()(const Inputs& in, double& out, Round& round) const noexcept {
    const Equation first(in.first), second(in.second);
    const auto G = squared_length(first.tangent);
    const auto k = in.first.bend == Bend::clockwise ? -first.k : first.k;
    if (in.second.bend == Bend::straight) {
      // The centre's distance from the line, less the radius.
      const auto E = squared_length(second.chord);
      const auto height = square(cross(first.gradient_at(in.second.start), second.chord)) * E;
      return round_roots(round, out, doubled(k * E), in.radius, term(Sign::positive, height),
                         term(Sign::negative, square(E) * G), term(Sign::zero, E));
    }
    // The distance between the centres, and the radii. The longest exceeds the other two by the
    // gap.
    const auto a = squared_length(Sight(first, second).axis());
    const auto b = square(second.k) * G;
    const auto c = square(first.k) * squared_length(second.tangent);
    const Sign a_b = sign_of(a - b), b_c = sign_of(b - c), c_a = sign_of(c - a);
    const auto is_at_least = [](Sign excess) {
      return excess == Sign::positive || excess == Sign::zero;
    };
    const bool is_a = is_at_least(a_b) && is_at_least(opposite(c_a));
    const bool is_b = !is_a && is_at_least(b_c) && is_at_least(opposite(a_b));
    const bool is_c = !is_a && !is_b && is_at_least(c_a) && is_at_least(opposite(b_c));
    if (!is_a && !is_b && !is_c) return false;
    const auto sign = [](bool is_longest) { return is_longest ? Sign::positive : Sign::negative; };
    const auto divisor = doubled(k * (in.second.bend == Bend::clockwise ? -second.k : second.k));
    return round_roots(round, out, divisor, in.radius, term(sign(is_a), a), term(sign(is_b), b),
                       term(sign(is_c), c));
  }

  /// ±√`square`.
  template <class Number>
  SEGCIRCLE_INLINE static Radical<Number> term(Sign sign, const Number& square) noexcept {
    return {product_of(sign, sign_of(square)), square};
  }
};

}  // namespace segcircle::detail
