// The rest of the way after a bounce: see "Bounces" in docs/error-analysis.md.
#pragma once

#include "segcircle/detail/constructions/steps.hpp"
#include "segcircle/detail/queries/impacts.hpp"

namespace segcircle::detail {

/// Of a segment or a ray, which may also bounce about inside the ball.
template <class Point>
std::optional<Shot<Point>> bounce_within(const Shot<Point>& shot, Contact contact) noexcept {
  const Side start = side_of_start(shot);
  const Outcome outcome = outcome_of(
      shot, contact, start, start == Side::inside ? StartInside::exit : StartInside::ignore);
  if (!outcome.hits) return std::nullopt;
  const bool has_end = shot.has_end();
  const Meeting<Point> meeting =
      numbers_of(touch_of(shot, outcome.moment), {true, !has_end, has_end, false, true});
  Shot<Point> rest = shot;
  rest.aim = has_end ? meeting.mirrored_end : meeting.reflected;

  if (start == Side::inside) {
    rest.start = toward(meeting.place, shot.center, shot.radius);
    // An end left on the outline would bounce for ever, or start the next frame outside.
    if (has_end && side_of_end(rest) != Side::inside)
      rest.aim = toward(rest.aim, shot.center, shot.radius);
    return rest;
  }
  rest.start = outward(meeting.place, meeting.normal, shot.radius);
  // Rounding may have turned a graze inward, or left the end inside.
  if (meets(rest)) rest.aim = outward(rest.aim, meeting.normal, has_end ? shot.radius : 0);
  return rest;
}

/// Of a mover, off any target that stands still.
template <class Query>
std::optional<Query> rebound_within(const Query& query, Contact contact) noexcept {
  using Point = PointOf<Query>;
  const Moment moment = first_moment(side_of_start(query));
  const auto touch = touch_of(query, moment);
  if (!is_approaching(touch, contact)) return std::nullopt;
  const Meeting<Point> meeting = meeting_of(touch, {true, false, true, false, true});
  const double floor =
      from_bits(larger(magnitude_bits(query.radius), magnitude_bits(query.target_radius)));
  const auto stepped_out = [&](const Point& point) {
    return outward(point, meeting.normal, step_size(point, floor));
  };
  const auto comes_back = [&](const Query& rest) {
    if (moment == Moment::entry) return meets(rest);
    return find_problem(rest) == Problem::none && heads_inward(touch_of(rest, Moment::start));
  };
  const auto rest_from = [&](const Point& start) {
    Query rest = query;
    rest.start = start;
    rest.aim = meeting.mirrored_end;
    // Rounding could keep a rest of a few ulps rattling in a corner for ever, so those only shrink.
    const bool is_short = coincide(toward(rest.aim, start, step_size(start, floor, 12)), start);
    if (is_short) rest.aim = toward(rest.aim, start, step_size(start, floor, 2));
    // It may also have turned a graze inward, or left the end inside.
    if (comes_back(rest)) rest.aim = is_short ? start : stepped_out(rest.aim);
    return rest;
  };
  if (moment == Moment::start) return rest_from(meeting.place);
  // In a corner, a step along this wall's normal would stay on the other wall. A step back leaves
  // both, but at a graze it may not clear this one.
  const Query rest = rest_from(stepped_back(meeting.place, query.start, floor));
  return comes_back(rest) ? rest_from(stepped_out(meeting.place)) : rest;
}

}  // namespace segcircle::detail
