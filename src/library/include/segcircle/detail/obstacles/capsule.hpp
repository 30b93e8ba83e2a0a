// A wall or a capsule as an obstacle: see obstacle.hpp, and "Walls and capsules" in
// docs/error-analysis.md. Its surface is a side, and a ball at each end of the axis, called a cap.
#pragma once

#include "segcircle/detail/obstacles/ball.hpp"

namespace segcircle::detail {

/// `use` of the query against the cap at one end.
template <class Point, class Use>
SEGCIRCLE_INLINE auto with_cap(const AtCapsule<Point>& q, const Point& end, Use use) noexcept {
  if (q.has_end()) return use(Sweep<Point>{q.start, q.aim, end, end, q.radius, q.target_radius});
  return use(Shot<Point>{q.start, q.aim, end, q.target_radius, q.form});
}

/// The axis as a path, against the mover held still at `place`.
template <class Point>
SEGCIRCLE_INLINE Sweep<Point> axis_against(const AtCapsule<Point>& q, const Point& place) noexcept {
  return {q.axis_start, q.axis_end, place, place, q.target_radius, q.radius};
}

template <class Point>
SEGCIRCLE_INLINE AtCapsule<Point> at_end(AtCapsule<Point> query) noexcept {
  query.start = query.aim;
  return query;
}

/// For lines that are not parallel.
template <class Point>
SEGCIRCLE_INLINE Contact contact_of_lines(const AtCapsule<Point>& query) noexcept {
  if constexpr (dimension_of<Point> == 2) {
    return has_no_reach(query) ? Contact::touch : Contact::overlap;
  } else {
    return contact_for(decide<MarginOfLines>(query));
  }
}

/// Two segments are nearest at an end of one of them, or else where their lines are.
template <class Point>
Contact exact_contact(const AtCapsule<Point>& query) noexcept {
  if (find_problem(query) != Problem::none) return Contact::invalid;
  if (decide<NearestBetweenEnds>(query) == Sign::positive) return contact_of_lines(query);
  const auto contact = [](const auto& with_a_ball) { return contact_of(with_a_ball); };
  Contact deepest = Contact::apart;
  for (const Point* end : {&query.axis_start, &query.axis_end})
    deepest = larger(deepest, with_cap(query, *end, contact));
  for (const Point* place : {&query.start, query.has_end() ? &query.aim : &query.start})
    deepest = larger(deepest, contact(axis_against(query, *place)));
  return deepest;
}

template <class Point>
SEGCIRCLE_INLINE Side side_of_start(const AtCapsule<Point>& query) noexcept {
  return side_in(contact_of(axis_against(query, query.start)));
}

template <class Point>
struct CapsuleTouch {
  /// Its axis may be turned round: a cap is at its start, and a flat side as its formula asks.
  AtCapsule<Point> query;
  Moment moment;
  bool is_on_a_cap;
};

/// The same line, the other way. Its first entry is the path's last exit.
template <class Point>
AtCapsule<Point> backward(AtCapsule<Point> query) noexcept {
  if (query.form == Form::ray_along) {
    query.aim = each_axis<Point>(negated, query.aim);
  } else {
    std::swap(query.start, query.aim);
  }
  return query;
}

template <class Point>
SEGCIRCLE_INLINE Part part_met(const AtCapsule<Point>& query, Moment moment) noexcept {
  if (moment == Moment::entry) return decide<EntryPart>(query);
  if (moment == Moment::exit) return decide<EntryPart>(backward(query));
  return decide<NearestPart>(axis_against(query, query.start));
}

template <class Point>
SEGCIRCLE_INLINE CapsuleTouch<Point> touch_of(const AtCapsule<Point>& query,
                                              Moment moment) noexcept {
  const Part part = part_met(query, moment);
  bool turns_round = part == Part::end;
  if constexpr (dimension_of<Point> == 2) {
    if (part == Part::foot) {
      turns_round = Sign::negative ==
                    (moment == Moment::start ? decide<Height>(query) : decide<Descent>(query));
    }
  }
  // Which end, and which side, are coin tosses, so they are not branched on.
  const std::array ends{query.axis_start, query.axis_end};
  return {{query.start, query.aim, ends[turns_round], ends[!turns_round], query.radius,
           query.target_radius, query.form},
          moment,
          part != Part::foot};
}

/// `use` of the same touch, as one on the cap's ball.
template <class Point, class Use>
SEGCIRCLE_INLINE auto on_the_cap(const CapsuleTouch<Point>& touch, Use use) noexcept {
  return with_cap(touch.query, touch.query.axis_start,
                  [&](const auto& query) { return use(touch_of(query, touch.moment)); });
}

/// With no radii, a side that is crossed faces the way that the mover came from.
template <class Point>
SEGCIRCLE_INLINE bool has_normal(const CapsuleTouch<Point>& touch) noexcept {
  if (touch.is_on_a_cap) return on_the_cap(touch, [](auto cap) { return has_normal(cap); });
  return touch.moment != Moment::start ||
         decide<OffCentre>(axis_against(touch.query, touch.query.start)) != Sign::zero;
}

template <class Point>
bool heads_inward(const CapsuleTouch<Point>& touch) noexcept {
  if (touch.is_on_a_cap) return on_the_cap(touch, [](auto cap) { return heads_inward(cap); });
  if (touch.moment == Moment::start) return decide<HeadingToAxis>(touch.query) == Sign::positive;
  // Only a round side can be grazed.
  return has_no_reach(touch.query) || contact_of_lines(touch.query) == Contact::overlap;
}

/// `use` of the formula for an entry or an exit through the side.
template <class Point, class Use>
SEGCIRCLE_INLINE auto with_side_formula(const CapsuleTouch<Point>& touch, Wanted wanted,
                                        Use use) noexcept {
  if constexpr (dimension_of<Point> == 2) {
    return use(AtKnownNormal<FlatSide>{root_at(touch.moment), wanted});
  } else {
    if (has_no_reach(touch.query)) return use(AtKnownNormal<BareAxis>{Root::entry, wanted});
    return use(AtCrossing<RoundSide>{root_at(touch.moment), wanted});
  }
}

template <class Point>
SEGCIRCLE_NOINLINE Meeting<Point> meeting_of(const CapsuleTouch<Point>& touch,
                                             Wanted wanted) noexcept {
  if (touch.is_on_a_cap)
    return on_the_cap(touch, [=](auto cap) { return meeting_of(cap, wanted); });
  const auto meeting_by = [&](auto formula) { return construct_meeting(formula, touch.query); };
  if (touch.moment != Moment::start) return with_side_formula(touch, wanted, meeting_by);
  if (!wanted.normal) return meeting_at_start(touch.query.start);
  using Surface = std::conditional_t<dimension_of<Point> == 2, FlatSideAtStart, RoundSide>;
  return meeting_by(AtKnownNormal<Surface>{Root::entry, wanted});
}

template <class Point>
Unrounded time_of(const CapsuleTouch<Point>& touch) noexcept {
  if (touch.is_on_a_cap) return on_the_cap(touch, [](auto cap) { return time_of(cap); });
  return with_side_formula(touch, only_the_place, [&](auto formula) {
    return unrounded<Meeting<Point>>(formula, touch.query);
  });
}

}  // namespace segcircle::detail
