// A circle or a sphere as an obstacle: see obstacle.hpp. Its query is a `Shot` or a `Sweep`.
#pragma once

#include "segcircle/detail/formulas/surfaces.hpp"
#include "segcircle/detail/obstacles/obstacle.hpp"

namespace segcircle::detail {

template <class Point>
SEGCIRCLE_INLINE Shot<Point> at_start(const Shot<Point>& q) noexcept {
  return {q.start, q.start, q.center, q.radius, Form::segment};
}
template <class Point>
SEGCIRCLE_INLINE Shot<Point> at_end(const Shot<Point>& q) noexcept {
  return {q.aim, q.aim, q.center, q.radius, Form::segment};
}
template <class Point>
SEGCIRCLE_INLINE Sweep<Point> at_start(const Sweep<Point>& q) noexcept {
  return {q.start, q.start, q.target_start, q.target_start, q.radius, q.target_radius};
}
template <class Point>
SEGCIRCLE_INLINE Sweep<Point> at_end(const Sweep<Point>& q) noexcept {
  return {q.aim, q.aim, q.target_end, q.target_end, q.radius, q.target_radius};
}

template <class Point>
SEGCIRCLE_INLINE const Point& first_center(const Shot<Point>& query) noexcept {
  return query.center;
}
template <class Point>
SEGCIRCLE_INLINE const Point& first_center(const Sweep<Point>& query) noexcept {
  return query.target_start;
}

/// A capsule's own functions are more special, so they are chosen before these.
template <class Query>
SEGCIRCLE_INLINE Contact exact_contact(const Query& query) noexcept {
  return has_negative_radius(query) ? Contact::invalid : contact_for(climb<Margin>(query));
}

template <class Query>
SEGCIRCLE_INLINE Side side_of_start(const Query& query) noexcept {
  Guess guess = guess_start(query.in(AsFenced()));
  if (SEGCIRCLE_LIKELY(guess.is_certain)) return guess.is_negative ? Side::outside : Side::inside;
  return side_in(contact_in_close_call(at_start(query)));
}

template <class Query>
struct BallTouch {
  const Query& query;
  Moment moment;
};

template <class Query>
SEGCIRCLE_INLINE BallTouch<Query> touch_of(const Query& query, Moment moment) noexcept {
  return {query, moment};
}

template <class Query>
SEGCIRCLE_INLINE bool has_normal(const BallTouch<Query>& touch) noexcept {
  if (touch.moment != Moment::start) return !has_no_reach(touch.query);
  return !coincide(touch.query.start, first_center(touch.query));
}

template <class Query>
SEGCIRCLE_INLINE bool heads_inward(const BallTouch<Query>& touch) noexcept {
  if (touch.moment == Moment::start) return decide<Heading>(touch.query) == Sign::positive;
  return decide<Discriminant>(touch.query) == Sign::positive;
}

/// The way back from a head-on hit is −d, which is too often a midpoint between doubles to leave to
/// the exact stage.
template <class Query>
SEGCIRCLE_NOINLINE void complete_crossing(AtCrossing<BallSurface> formula, const Query& query,
                                          Meeting<PointOf<Query>>& meeting) noexcept {
  if (formula.wanted.reflected && any_unknown(meeting.reflected) && is_target_still(query) &&
      decide<OffCentre>(query) == Sign::zero) {
    meeting.reflected = each_axis<PointOf<Query>>(negated, rounded_direction(query));
  }
  complete_meeting(formula, query, meeting);
}

template <class Query>
SEGCIRCLE_NOINLINE Meeting<PointOf<Query>> meeting_in_ball(const Query& query,
                                                           Wanted wanted) noexcept {
  if (!wanted.normal) return meeting_at_start(query.start);
  return construct_meeting(AtKnownNormal<BallSurface>{Root::entry, wanted}, query);
}

template <class Query>
SEGCIRCLE_INLINE Meeting<PointOf<Query>> meeting_of(const BallTouch<Query>& touch,
                                                    Wanted wanted) noexcept {
  // With a second `return`, g++ would copy the result in pieces that straddle its stores, and
  // stall.
  const AtCrossing<BallSurface> formula{root_at(touch.moment), wanted};
  Meeting<PointOf<Query>> meeting;
  zero_the_vectors(meeting);
  if (touch.moment == Moment::start) {
    meeting = meeting_in_ball(touch.query, wanted);
  } else if (!estimate(formula, touch.query, meeting)) {
    complete_crossing(formula, touch.query, meeting);
  }
  return meeting;
}

/// For an entry or an exit.
template <class Query>
Unrounded time_of(const BallTouch<Query>& touch) noexcept {
  return unrounded<Meeting<PointOf<Query>>>(
      AtCrossing<BallSurface>{root_at(touch.moment), only_the_place}, touch.query);
}

}  // namespace segcircle::detail
