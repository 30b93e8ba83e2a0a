// The rest of the way after a bounce: see "Bounces" in docs/error-analysis.md. Doubles are compared
// by their bits, for any mode.
#pragma once

#include <algorithm>
#include <optional>

#include "segcircle/detail/constructions/casts.hpp"

namespace segcircle::detail {

/// `value` moved by an ulp of itself or of `floor`, whichever is larger, toward the sign of `way`.
inline double stepped(double value, double way, double floor) noexcept {
  if (is_zero(way) || !is_finite(value)) return value;
  const int exponent = parts_of_bits(larger(magnitude_bits(value), magnitude_bits(floor))).exponent;
  const Word ulp =
      exponent < -1022 ? Word{1} << (exponent + 1074) : bits_of(power_of_two(exponent));
  return rounded_difference(value, from_bits(is_negative(way) ? ulp : ulp | sign_bit));
}

/// Past the tangent.
template <class Point>
Point outward(const Point& from, const Point& normal, double floor) noexcept {
  return each_axis<Point>([floor](double value, double way) { return stepped(value, way, floor); },
                          from, normal);
}

/// Toward `goal`, and no further.
template <class Point>
Point toward(const Point& from, const Point& goal, double floor) noexcept {
  const auto step = [floor](double value, double limit) {
    const bool is_above = rank_of(value) > rank_of(limit);
    const double moved = stepped(value, is_above ? -1 : 1, floor);
    return is_above == (rank_of(moved) > rank_of(limit)) ? moved : as_result(limit);
  };
  return each_axis<Point>(step, from, goal);
}

template <class Point>
std::optional<Shot<Point>> bounce_within(const Shot<Point>& shot, Contact contact) noexcept {
  const Side start = side_of_start(shot);
  const Outcome outcome = outcome_of(
      shot, contact, start, start == Side::inside ? StartInside::exit : StartInside::ignore);
  if (outcome == Outcome::nothing) return std::nullopt;
  const Meeting<Point> meeting =
      meeting_at(shot, root_of(outcome), shot.is_ray ? Wanted::reflection : Wanted::mirrored_end);
  Shot<Point> rest = shot;
  rest.end = shot.is_ray ? meeting.reflected : meeting.mirrored_end;

  if (start == Side::inside) {
    rest.start = toward(meeting.place, shot.center, shot.radius);
    // An end left on the outline would bounce for ever, or start the next frame outside.
    if (!shot.is_ray && side_of_end(rest) != Side::inside) {
      rest.end = toward(rest.end, shot.center, shot.radius);
    }
    return rest;
  }
  rest.start = outward(meeting.place, meeting.normal, shot.radius);
  // Rounding may have turned a graze inward, or left the end inside.
  if (meets(rest)) rest.end = outward(rest.end, meeting.normal, shot.is_ray ? 0 : shot.radius);
  return rest;
}

}  // namespace segcircle::detail
