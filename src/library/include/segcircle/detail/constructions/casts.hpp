// The numbers of a segment or a ray.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "segcircle/detail/constructions/construct.hpp"
#include "segcircle/detail/decisions/outcome.hpp"
#include "segcircle/detail/decisions/stages.hpp"
#include "segcircle/detail/formulas/measures.hpp"
#include "segcircle/detail/queries/casts.hpp"

namespace segcircle::detail {

template <class Point>
SEGCIRCLE_INLINE bool is_still(const Shot<Point>& /*shot*/) noexcept {
  return true;
}
template <class Point>
SEGCIRCLE_INLINE bool is_still(const Sweep<Point>& sweep) noexcept {
  return coincide(sweep.other_start, sweep.other_end);
}

/// The way back from a head-on hit is −d, which is too often a midpoint between doubles to leave to
/// the exact stage.
template <class Query, class Point>
SEGCIRCLE_NOINLINE void complete_crossing(AtCrossing formula, const Query& query,
                                          Meeting<Point>& meeting) noexcept {
  if (formula.wanted >= Wanted::reflection && any_unknown(meeting.reflected) && is_still(query) &&
      decide<OffCentre>(query) == Sign::zero) {
    meeting.reflected = each_axis<Point>(negated, rounded_direction(query));
    if (!any_unknown(meeting)) return;
  }
  complete(formula, query, meeting);
}

/// Zero where a formula may write nothing. For `{}`, g++ would clear it with a slow string
/// instruction.
template <class Point>
SEGCIRCLE_INLINE void clear_the_optional(Meeting<Point>& meeting) noexcept {
  meeting.normal = meeting.reflected = meeting.mirrored_end = meeting.touch = {};
}

/// With r = 0 there is no normal, and nothing is mirrored.
template <class Query>
SEGCIRCLE_INLINE auto meeting_at(const Query& query, Root root, Wanted wanted) noexcept {
  const bool is_unmirrored = wanted != Wanted::place && has_no_reach(query);
  const AtCrossing formula{root, is_unmirrored ? Wanted::place : wanted};
  Meeting<decltype(query.start)> meeting;
  clear_the_optional(meeting);
  if (!estimate(formula, query, meeting)) complete_crossing(formula, query, meeting);
  if (is_unmirrored) {
    meeting = {meeting.t,    meeting.place, {}, rounded_direction(query), as_result(query.end),
               meeting.place};
  }
  return meeting;
}

template <class Nearest, class Point>
Nearest nearest_to(const Shot<Point>& shot) noexcept {
  Closest<Point> closest{};
  if (!estimate(AtNearest(), shot, closest)) {
    if (find_problem(shot) != Problem::none) {
      const auto nan = [](double /*input*/) { return from_bits(infinity_bits | Word{1} << 51); };
      return {nan(0), each_axis<Point>(nan, shot.start), nan(0)};
    }
    complete(AtNearest(), shot, closest);
  }
  return {closest.t, closest.place, closest.distance};
}

template <class Crossings, class Point>
Crossings crossings_within(const Shot<Point>& shot, Contact contact) noexcept {
  using Crossing = typename Crossings::value_type;
  const auto crossing_at = [&](Root root) {
    const Meeting<Point> meeting = meeting_at(shot, root, Wanted::place);
    return Crossing{meeting.t, meeting.place};
  };
  const Side start = side_of_start(shot);
  const bool leaves = contact == Contact::overlap && side_of_end(shot) != Side::inside;
  if (start == Side::inside) return leaves ? Crossings(crossing_at(Root::exit)) : Crossings();
  const Crossing first =
      start == Side::on ? Crossing{0, as_result(shot.start)} : crossing_at(Root::entry);
  return leaves ? Crossings(first, crossing_at(Root::exit)) : Crossings(first);
}

template <class Hit, class Point>
std::optional<Hit> cast_within(const Shot<Point>& shot, Contact contact,
                               StartInside start_inside) noexcept {
  using Vector = decltype(Hit::normal);
  const Side start = side_of_start(shot);
  const Outcome outcome = outcome_of(shot, contact, start, start_inside);
  if (outcome == Outcome::nothing) return std::nullopt;
  if (is_crossing(outcome)) {
    const Meeting<Point> meeting = meeting_at(shot, root_of(outcome), Wanted::reflection);
    return Hit{meeting.t, meeting.place, as<Vector>(meeting.normal), as<Vector>(meeting.reflected),
               start == Side::inside};
  }
  const bool has_normal = outcome == Outcome::leaving && !has_no_reach(shot);
  const Point normal = has_normal ? construct(AtStart{Wanted::normal}, shot).normal : Point{};
  return Hit{0, as_result(shot.start), as<Vector>(normal), as<Vector>(rounded_direction(shot)),
             start == Side::inside};
}

template <class Point>
std::optional<double> angle_within(const Shot<Point>& shot, Contact contact,
                                   StartInside start_inside) noexcept {
  const Outcome outcome = outcome_of(shot, contact, side_of_start(shot), start_inside);
  if (outcome == Outcome::nothing) return std::nullopt;
  if (outcome == Outcome::inside) return 0;
  // The arctangent of a tiny number is that number, which flush-to-zero must not see; that of a
  // huge one is π/2, where -ffast-math must not see an infinity.
  const double tangent = construct(TangentOfIncidence(), shot);
  if (bits_of(tangent) < bits_of(0x1p-30)) return tangent;
  return std::atan(from_bits(smaller(bits_of(tangent), bits_of(0x1p60))));
}

}  // namespace segcircle::detail
