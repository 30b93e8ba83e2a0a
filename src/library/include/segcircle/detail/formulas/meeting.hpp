// The numbers where a path meets its target: see "Where it hits" in docs/derivation.md.
//
// A formula takes inputs in twofold or exact numbers, and gives each result to `round`. It returns
// false if twofold numbers cannot serve. `construct(formula, query)` runs it. The estimate takes
// all `axes` at once; the exact stage takes one at a time, and only as far as it `needs`.
#pragma once

#include "segcircle/detail/formulas/predicates.hpp"
#include "segcircle/detail/formulas/wall_predicates.hpp"

namespace segcircle::detail {

/// How much of a meeting is wanted. Each includes those before it.
enum class Wanted { place, normal, reflection, mirrored_end };

template <class Point>
struct Meeting {
  double t;
  Point place;  ///< Of the path's point, or the mover's centre.
  Point normal, reflected;
  Point mirrored_end;  ///< Where the path ends, if it bounces here.
  Point touch;         ///< On the target, for a sweep. It comes with the normal.
};

/// The mirror. `approach` is the motion relative to the target, along the normal.
template <class Inputs, class Axis, class Vector, class Time, class Normal, class Approach,
          class Out, class Round>
SEGCIRCLE_INLINE void round_mirrored(const Inputs& in, Axis axis, const Vector& own, const Time& t,
                                     const Normal& normal, const Approach& approach, Wanted wanted,
                                     Out& out, Round& round) noexcept {
  if (wanted < Wanted::reflection || !axis.needs(out.reflected, out.mirrored_end)) return;
  const auto kick = doubled(approach) * normal;
  if (axis.needs(out.reflected)) round(axis(out.reflected), axis(own) - kick);
  if (wanted < Wanted::mirrored_end || !axis.needs(out.mirrored_end)) return;
  round(axis(out.mirrored_end), axis(in.end) - complement(t) * kick);
}

/// Which of the two places where the whole line meets the outline.
enum class Root { entry, exit };

/// For a line that meets the outline, and is not a point. A normal needs r > 0.
struct AtCrossing {
  template <class Point>
  using Result = Meeting<Point>;

  Root root;
  Wanted wanted;

  template <class Inputs, class Out, class Round>
  SEGCIRCLE_INLINE bool operator()(const Inputs& in, Out& out, Round& round) const noexcept {
    const auto line = line_of(in);
    const auto L = squared_length(line.d);
    const auto delta = discriminant(line, L);
    if (!has_root(delta) || (is_sweep<Inputs> && !has_reciprocal(L))) return false;
    const auto s = square_root(delta, root == Root::entry);
    const auto t = time_at(line, L, s);
    round(out.t, t);
    for (const auto axis : round.axes(in.start)) {
      if (!axis.needs(out.place, out.normal, out.reflected, out.mirrored_end, out.touch)) continue;
      const auto way = t * axis(line.d);
      if constexpr (is_sweep<Inputs>) {
        if (axis.needs(out.place)) round(axis(out.place), axis(in.start) + t * axis(in.own()));
      } else {
        if (axis.needs(out.place)) round(axis(out.place), axis(in.start) + way);
      }
      if (wanted > Wanted::place) round_from_normal(in, axis, line, s, t, way, out, round);
    }
    return true;
  }

  template <class Inputs, class Axis, class Line, class SignedRoot, class Time, class Way,
            class Out, class Round>
  SEGCIRCLE_INLINE void round_from_normal(const Inputs& in, Axis axis, const Line& line,
                                          const SignedRoot& s, const Time& t, const Way& way,
                                          Out& out, Round& round) const noexcept {
    if (!axis.needs(out.normal, out.reflected, out.mirrored_end, out.touch)) return;
    const auto per_radius = reciprocal(line.r);
    const auto normal = per_radius * (way - axis(line.a));
    round(axis(out.normal), normal);
    if constexpr (is_sweep<Inputs>) {
      if (axis.needs(out.touch)) {
        round(axis(out.touch),
              axis(in.other_start) + t * axis(in.other()) + in.other_radius * normal);
      }
      round_mirrored(in, axis, in.own(), t, normal, s * per_radius, wanted, out, round);
    } else {
      round_mirrored(in, axis, line.d, t, normal, s * per_radius, wanted, out, round);
    }
  }

  /// (p + s) / L, where s = ±√Δ.
  template <class Line, class Length, class SignedRoot>
  SEGCIRCLE_INLINE static auto time_at(const Line& line, const Length& L,
                                       const SignedRoot& s) noexcept {
    return (dot(line.a, line.d) + s) * reciprocal(L);
  }
};

/// At t = 0, for a start that is not the centre. It leaves `t` and `place` to the caller.
struct AtStart {
  template <class Point>
  using Result = Meeting<Point>;

  Wanted wanted;

  template <class Inputs, class Out, class Round>
  SEGCIRCLE_INLINE bool operator()(const Inputs& in, Out& out, Round& round) const noexcept {
    const auto a = in.a();
    const auto N = squared_length(a);
    const auto per_length = square_root(N, true) * reciprocal(N);
    for (const auto axis : round.axes(in.start)) {
      const auto normal = per_length * axis(a);
      round(axis(out.normal), normal);
      if constexpr (is_sweep<Inputs>) {
        round(axis(out.touch), axis(in.other_start) + in.other_radius * normal);
        round_mirrored(in, axis, in.own(), decltype(in.radius){}, normal,
                       dot(a, in.d()) * per_length, wanted, out, round);
      }
    }
    return true;
  }
};

/// On a wall's left side: where the mover comes down to it, or else at t = 0.
template <bool StartsThere>
struct AtSide {
  template <class Point>
  using Result = Meeting<Point>;

  Wanted wanted;

  template <class Inputs, class Out, class Round>
  SEGCIRCLE_INLINE bool operator()(const Inputs& in, Out& out, Round& round) const noexcept {
    const auto d = in.own();
    const auto e = in.other();
    const auto E = squared_length(e);
    const auto k = descent(in);
    if (!StartsThere && !has_reciprocal(k)) return false;
    const auto length = square_root(E, false);
    const auto t = time_at(in, length, k);
    round(out.t, t);
    const auto per_E = reciprocal(E);
    const auto per_length = length * per_E;
    const auto along = (t * dot(d, e) - dot(in.a(), e)) * per_E;
    for (const auto axis : round.axes(in.start)) {
      round(axis(out.place), axis(in.start) + t * axis(d));
      const auto normal = per_length * axis(turned_left(e));
      round(axis(out.normal), normal);
      if (axis.needs(out.touch)) {
        round(axis(out.touch), axis(in.other_start) + along * axis(e) + in.other_radius * normal);
      }
      round_mirrored(in, axis, d, t, normal, -k * per_length, wanted, out, round);
    }
    return true;
  }

  template <class Inputs, class Length, class Descent>
  SEGCIRCLE_INLINE static auto time_at(const Inputs& in, const Length& length,
                                       const Descent& k) noexcept {
    if constexpr (StartsThere) {
      return decltype(in.radius){};
    } else {
      return (height(in) - in.r() * length) * reciprocal(k);
    }
  }
};

}  // namespace segcircle::detail
