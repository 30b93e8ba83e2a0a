// What the queries ask of an obstacle. Each kind has one header in this folder, which answers for
// its own type of query, and the folder `queries` is written once over that.
//
//   exact_contact(query)       for any input: the contact that the first filter left undecided
//   side_of_start(query)       whether the start is inside, on or outside
//   at_end(query)              the same query, for a mover that stands at the path's end
//   touch_of(query, moment)    which part of the surface the path meets then: a `Touch` of its own
//
//   has_normal(touch)          false where the mover's centre is on the target's centre or axis
//   heads_inward(touch)        whether the motion then has a part against the normal
//   meeting_of(touch, wanted)  the numbers there; only `t` and `place`, if it has no normal
//   time_of(touch)             that t, unrounded
#pragma once

#include "segcircle/detail/constructions/meetings.hpp"
#include "segcircle/detail/decisions/stages.hpp"
#include "segcircle/detail/decisions/verdicts.hpp"

namespace segcircle::detail {

/// When a path is at an obstacle's surface. It may also start inside.
enum class Moment : unsigned char { start, entry, exit };

SEGCIRCLE_INLINE Root root_at(Moment moment) noexcept {
  return moment == Moment::exit ? Root::exit : Root::entry;
}

SEGCIRCLE_INLINE Side side_in(Contact contact) noexcept {
  if (contact == Contact::touch) return Side::on;
  return contact == Contact::overlap ? Side::inside : Side::outside;
}

// Near a tie the sign is a coin toss, so it becomes a contact by a cast, not by a branch.
static_assert(static_cast<Contact>(Sign::negative) == Contact::apart &&
              static_cast<Contact>(Sign::zero) == Contact::touch &&
              static_cast<Contact>(Sign::positive) == Contact::overlap &&
              static_cast<Contact>(Sign::undecided) == Contact::invalid);

SEGCIRCLE_INLINE Contact contact_for(Sign margin) noexcept { return static_cast<Contact>(margin); }

/// The meeting at t = 0, where there is no normal.
template <class Point>
SEGCIRCLE_INLINE Meeting<Point> meeting_at_start(const Point& start) noexcept {
  return {0, as_result(start), {}, {}, {}, {}};
}

}  // namespace segcircle::detail
