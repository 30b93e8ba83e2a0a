// The numbers where a path meets a surface: see "Where it hits" in docs/derivation.md. The two
// formulas here serve every obstacle, whose own header supplies the surface.
//
// A formula takes inputs in twofold or exact numbers, and gives each result to `round`. It returns
// false if twofold numbers cannot serve. `construct(formula, query)` runs it. The estimate takes
// all `axes` at once; the exact stage takes one at a time, and only as far as it `needs`.
#pragma once

#include "segcircle/detail/formulas/predicates.hpp"

namespace segcircle::detail {

template <class Point>
struct Meeting {
  double t;
  Point place;  ///< Of the path's point, or the mover's centre.
  Point normal, reflected;
  Point mirrored_end;  ///< Where the path ends, if it bounces here.
  Point touch;         ///< On the target, for a mover.
};

/// Which numbers of a meeting to work out, beside `t` and `place`. Any of them brings the normal.
struct Wanted {
  bool normal : 1, reflected : 1, mirrored_end : 1, touch : 1;
  /// Without this, a `t` that the estimate cannot round is −1. For a mover within ulps of its
  /// target, that is the only number that would need the exact stage.
  bool always_t : 1;
};

inline constexpr Wanted only_the_place{false, false, false, false, true};
inline constexpr Wanted place_and_normal{true, false, false, false, false};

/// Which of the two places where the whole line meets the surface.
enum class Root : unsigned char { entry, exit };

/// The numbers that follow from the normal, on one axis. A bounce takes 2·`push`·`way` from the
/// motion.
template <class Surface, class Inputs, class Axis, class Time, class Normal, class Push, class Way,
          class Out, class Round>
SEGCIRCLE_INLINE void round_from_normal(const Inputs& in, Axis axis, const Time& t,
                                        const Normal& normal, const Push& push, const Way& way,
                                        Wanted wanted, Out& out, Round& round) noexcept {
  round(axis(out.normal), normal);
  if constexpr (has_two_radii<Inputs>) {
    if (wanted.touch && axis.needs(out.touch))
      round(axis(out.touch), Surface::core_at(in, axis, t) + in.target_radius * normal);
  }
  const bool reflects = wanted.reflected && axis.needs(out.reflected);
  const bool mirrors = wanted.mirrored_end && axis.needs(out.mirrored_end);
  if (!reflects && !mirrors) return;
  const auto kick = doubled(push) * way;
  if (reflects) round(axis(out.reflected), axis(in.own()) - kick);
  if (mirrors) round(axis(out.mirrored_end), axis(in.aim) - complement(t) * kick);
}

/// A line meets a round surface at t = (p ± √Δ) / L.
template <class Length, class Projection, class Discriminant>
struct Quadratic {
  Length L;
  Projection p;
  Discriminant delta;
};

template <class Length, class Projection, class Discriminant>
Quadratic(Length, Projection, Discriminant) -> Quadratic<Length, Projection, Discriminant>;

/// Where a line that is no point crosses a round surface. A normal needs r > 0. The `Surface` gives
///
///   quadratic_of(in)      as above
///   line_across(in)       the `Line` whose (t·d − a) / r is the normal
///   core_at(in, axis, t)  the point of the centre or axis that is nearest then
template <class Surface>
struct AtCrossing {
  static constexpr bool is_of_high_degree = Surface::is_of_high_degree;

  Root root;
  Wanted wanted;

  template <class Inputs, class Out, class Round>
  SEGCIRCLE_INLINE bool operator()(const Inputs& in, Out& out, Round& round) const noexcept {
    const auto quadratic = Surface::quadratic_of(in);
    // A shot's L is a sum of squares of inputs, which cannot cancel.
    if (!has_root(quadratic.delta) || (has_two_radii<Inputs> && !has_reciprocal(quadratic.L)))
      return false;
    const auto s = square_root(quadratic.delta, root == Root::entry);
    const auto t = (quadratic.p + s) * reciprocal(quadratic.L);
    round(out.t, t);
    if constexpr (Round::takes_every_number) {
      for (const auto axis : round.axes(in.start)) {
        if (axis.needs(out.place)) round(axis(out.place), axis(in.start) + t * axis(in.own()));
        if (!wanted.normal || !axis.needs(out.normal, out.reflected, out.mirrored_end, out.touch))
          continue;
        const auto line = Surface::line_across(in);
        if (is_of_high_degree && !has_reciprocal(line.r)) return false;
        const auto per_radius = reciprocal(line.r);
        const auto normal = per_radius * (t * axis(line.d) - axis(line.a));
        round_from_normal<Surface>(in, axis, t, normal, s * per_radius, normal, wanted, out, round);
      }
    }
    return true;
  }
};

/// Where the normal's direction is known beforehand: at the start, or on a flat surface. The
/// `Surface` gives `core_at` too, and
///
///   outward(in)           a vector u along the normal, or with `Root::exit` against it
///   time_of(in, length)   t, from the length of u with the normal's sign
template <class Surface>
struct AtKnownNormal {
  static constexpr bool is_of_high_degree = Surface::is_of_high_degree;

  Root root;
  Wanted wanted;

  template <class Inputs, class Out, class Round>
  SEGCIRCLE_INLINE bool operator()(const Inputs& in, Out& out, Round& round) const noexcept {
    const auto u = Surface::outward(in);
    const auto U = squared_length(u);
    if (!has_reciprocal(U) || !Surface::has_a_time(in)) return false;
    const auto length = square_root(U, root == Root::exit);
    const auto t = Surface::time_of(in, length);
    round(out.t, t);
    if constexpr (Round::takes_every_number) {
      const auto per_U = reciprocal(U);
      const auto per_length = length * per_U;
      const auto push = dot(in.d(), u) * per_U;
      for (const auto axis : round.axes(in.start)) {
        if (axis.needs(out.place)) round(axis(out.place), axis(in.start) + t * axis(in.own()));
        if (!wanted.normal) continue;
        round_from_normal<Surface>(in, axis, t, per_length * axis(u), push, axis(u), wanted, out,
                                   round);
      }
    }
    return true;
  }
};

/// For a surface that is met at t = 0.
struct AtTheStart {
  template <class Inputs>
  SEGCIRCLE_INLINE static bool has_a_time(const Inputs& /*in*/) noexcept {
    return true;
  }
  template <class Inputs, class Length>
  SEGCIRCLE_INLINE static auto time_of(const Inputs& in, const Length& /*length*/) noexcept {
    return decltype(in.radius){};
  }
};

}  // namespace segcircle::detail
