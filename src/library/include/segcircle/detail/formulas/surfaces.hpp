// The surfaces that the formulas of meeting.hpp take: a ball's, and the side of a capsule. For h, k
// and c, see side_predicates.hpp.
#pragma once

#include "segcircle/detail/formulas/meeting.hpp"
#include "segcircle/detail/formulas/side_predicates.hpp"

namespace segcircle::detail {

struct BallSurface : AtTheStart {
  static constexpr bool is_of_high_degree = false;

  template <class Inputs>
  SEGCIRCLE_INLINE static auto quadratic_of(const Inputs& in) noexcept {
    const auto line = line_of(in);
    const auto L = squared_length(line.d);
    return Quadratic{L, dot(line.a, line.d), discriminant(line, L)};
  }
  template <class Inputs>
  SEGCIRCLE_INLINE static auto line_across(const Inputs& in) noexcept {
    return line_of(in);
  }
  template <class Inputs, class Axis, class Time>
  SEGCIRCLE_INLINE static auto core_at(const Inputs& in, Axis axis, const Time& t) noexcept {
    return axis(in.target_start) + t * axis(in.target_motion());
  }
  /// At the start.
  template <class Inputs>
  SEGCIRCLE_INLINE static auto outward(const Inputs& in) noexcept {
    if constexpr (has_two_radii<Inputs>) {
      return in.start - in.target_start;
    } else {
      return in.start - in.center;
    }
  }
};

struct BesideTheAxis {
  /// The foot of the perpendicular from the mover.
  template <class Inputs, class Axis, class Time>
  SEGCIRCLE_INLINE static auto core_at(const Inputs& in, Axis axis, const Time& t) noexcept {
    const auto e = in.e();
    const auto along = (t * dot(in.d(), e) - dot(in.a(), e)) * reciprocal(in.E());
    return axis(in.axis_start) + along * axis(e);
  }
};

/// A wall's sides are flat. The axis must point so that k > 0: then the path enters on the left,
/// and leaves on the right.
struct FlatSide : BesideTheAxis {
  static constexpr bool is_of_high_degree = false;

  template <class Inputs>
  SEGCIRCLE_INLINE static auto outward(const Inputs& in) noexcept {
    return turned_left(in.e());
  }
  template <class Inputs>
  SEGCIRCLE_INLINE static bool has_a_time(const Inputs& in) noexcept {
    return has_reciprocal(in.k());
  }
  template <class Inputs, class Length>
  SEGCIRCLE_INLINE static auto time_of(const Inputs& in, const Length& length) noexcept {
    return (in.h() - in.r() * length) * reciprocal(in.k());
  }
};

/// The axis must point so that the start is on its left.
struct FlatSideAtStart : BesideTheAxis, AtTheStart {
  static constexpr bool is_of_high_degree = false;

  template <class Inputs>
  SEGCIRCLE_INLINE static auto outward(const Inputs& in) noexcept {
    return turned_left(in.e());
  }
};

/// In space, the side is met where |t·k − h|² = r²·E. Seen along the axis, that is a ball's
/// problem.
struct RoundSide : BesideTheAxis, AtTheStart {
  static constexpr bool is_of_high_degree = true;

  template <class Inputs>
  SEGCIRCLE_INLINE static auto quadratic_of(const Inputs& in) noexcept {
    const auto k = in.k();
    const auto kk = squared_length(k);
    return Quadratic{kk, dot(in.h(), k), in.E() * margin_of_lines(in, k, kk)};
  }
  /// e × (v × e) is E times the part of v that is perpendicular to the axis.
  template <class Inputs>
  SEGCIRCLE_INLINE static auto line_across(const Inputs& in) noexcept {
    const auto e = in.e();
    return Line{cross(e, in.h()), cross(e, in.k()), in.E() * in.r()};
  }
  /// At the start.
  template <class Inputs>
  SEGCIRCLE_INLINE static auto outward(const Inputs& in) noexcept {
    return cross(in.h(), in.e());
  }
};

/// In space with r = 0, the axis faces the part of the motion that is perpendicular to it.
struct BareAxis : BesideTheAxis {
  static constexpr bool is_of_high_degree = true;

  template <class Inputs>
  SEGCIRCLE_INLINE static auto outward(const Inputs& in) noexcept {
    return cross(in.k(), in.e());
  }
  template <class Inputs>
  SEGCIRCLE_INLINE static bool has_a_time(const Inputs& in) noexcept {
    return has_reciprocal(squared_length(in.k()));
  }
  template <class Inputs, class Length>
  SEGCIRCLE_INLINE static auto time_of(const Inputs& in, const Length& /*length*/) noexcept {
    const auto k = in.k();
    return dot(in.h(), k) * reciprocal(squared_length(k));
  }
};

}  // namespace segcircle::detail
