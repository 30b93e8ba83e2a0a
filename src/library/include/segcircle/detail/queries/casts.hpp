// The numbers of a segment or a ray.
#pragma once

#include <cmath>

#include "segcircle/detail/formulas/measures.hpp"
#include "segcircle/detail/queries/relations.hpp"

namespace segcircle::detail {

/// What a cast reports.
struct Outcome {
  bool hits;
  Moment moment;
  bool is_mirrored;
};

/// The table under "Starting inside" in docs/hits.md, for a path that meets its target. From the
/// surface, a path heads inward exactly if it overlaps.
template <class Query>
SEGCIRCLE_INLINE Outcome outcome_of(const Query& query, Contact contact, Side start,
                                    StartInside start_inside) noexcept {
  if (start == Side::outside) return {true, Moment::entry, true};
  const bool overlaps = contact == Contact::overlap;
  if (start_inside == StartInside::exit) {
    if (side_of_end(query) == Side::inside) return {};
    return {true, overlaps ? Moment::exit : Moment::start, true};
  }
  const bool heads_in = start == Side::on && overlaps;
  return {heads_in || start_inside == StartInside::hit, Moment::start, heads_in};
}

/// The numbers of a touch. Where there is no normal, nothing is mirrored.
template <class Touch>
SEGCIRCLE_INLINE auto numbers_of(const Touch& touch, Wanted wanted) noexcept {
  const bool is_unmirrored = wanted.normal && !has_normal(touch);
  auto meeting = meeting_of(touch, is_unmirrored ? only_the_place : wanted);
  if (is_unmirrored) {
    meeting = {
        meeting.t,    meeting.place, {}, rounded_direction(touch.query), as_result(touch.query.aim),
        meeting.place};
  }
  return meeting;
}

template <class Query>
std::optional<typename WorldFor<Query>::Hit> cast_within(const Query& query, Contact contact,
                                                         StartInside start_inside) noexcept {
  using Hit = typename WorldFor<Query>::Hit;
  using Vector = typename WorldFor<Query>::Vector;
  const Side start = side_of_start(query);
  const Outcome outcome = outcome_of(query, contact, start, start_inside);
  if (!outcome.hits) return std::nullopt;
  if (start == Side::inside && outcome.moment == Moment::start)
    return Hit{0, as_result(query.start), {}, as<Vector>(rounded_direction(query)), true};
  const auto meeting =
      numbers_of(touch_of(query, outcome.moment), {true, outcome.is_mirrored, false, false, true});
  return Hit{meeting.t, meeting.place, as<Vector>(meeting.normal),
             as<Vector>(outcome.is_mirrored ? meeting.reflected : rounded_direction(query)),
             start == Side::inside};
}

template <class Point>
typename WorldOf<Point>::Nearest nearest_to(const Shot<Point>& shot) noexcept {
  Closest<Point> closest{};
  if (!estimate(AtNearest(), shot, closest)) {
    if (find_problem(shot) != Problem::none)
      return {not_a_number(), repeated<Point>(not_a_number()), not_a_number()};
    complete(AtNearest(), shot, closest);
  }
  return {closest.t, closest.place, closest.distance};
}

template <class Point>
typename WorldOf<Point>::Crossings crossings_within(const Shot<Point>& shot,
                                                    Contact contact) noexcept {
  using Crossings = typename WorldOf<Point>::Crossings;
  const auto crossing_at = [&](Moment moment) {
    const Meeting<Point> meeting = meeting_of(touch_of(shot, moment), only_the_place);
    return typename Crossings::value_type{meeting.t, meeting.place};
  };
  const Side start = side_of_start(shot);
  const bool leaves = contact == Contact::overlap && side_of_end(shot) != Side::inside;
  if (start == Side::inside) return leaves ? Crossings(crossing_at(Moment::exit)) : Crossings();
  const Moment first = start == Side::on ? Moment::start : Moment::entry;
  if (!leaves) return Crossings(crossing_at(first));
  return Crossings(crossing_at(first), crossing_at(Moment::exit));
}

template <class Point>
std::optional<double> angle_within(const Shot<Point>& shot, Contact contact,
                                   StartInside start_inside) noexcept {
  const Side start = side_of_start(shot);
  const Outcome outcome = outcome_of(shot, contact, start, start_inside);
  if (!outcome.hits) return std::nullopt;
  if (start == Side::inside && outcome.moment == Moment::start) return 0;
  // The arctangent of a tiny number is that number, which flush-to-zero must not see; that of a
  // huge one is π/2, where -ffast-math must not see an infinity.
  const auto tangent = construct<double>(TangentOfIncidence(), shot);
  if (bits_of(tangent) < bits_of(0x1p-30)) return tangent;
  return std::atan(from_bits(smaller(bits_of(tangent), bits_of(0x1p60))));
}

}  // namespace segcircle::detail
