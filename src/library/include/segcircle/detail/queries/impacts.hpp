// The first impact of a mover.
#pragma once

#include "segcircle/detail/queries/casts.hpp"

namespace segcircle::detail {

SEGCIRCLE_INLINE Moment first_moment(Side start) noexcept {
  return start == Side::outside ? Moment::entry : Moment::start;
}

/// From outside, a mover that comes to overlap is approaching. One that only touches may graze, or
/// may stop just as it arrives.
template <class Touch>
SEGCIRCLE_INLINE bool is_approaching(const Touch& touch, Contact contact) noexcept {
  return (touch.moment == Moment::entry && contact == Contact::overlap) || heads_inward(touch);
}

template <class Query>
std::optional<typename WorldFor<Query>::Impact> impact_within(const Query& query,
                                                              Contact contact) noexcept {
  using Vector = typename WorldFor<Query>::Vector;
  const Side start = side_of_start(query);
  const auto touch = touch_of(query, first_moment(start));
  const bool approaching = is_approaching(touch, contact);
  const auto meeting = numbers_of(touch, {true, approaching, false, true, true});
  return {{meeting.t, meeting.place, meeting.touch, as<Vector>(meeting.normal),
           as<Vector>(approaching ? meeting.reflected : rounded_direction(query)), approaching,
           start == Side::inside}};
}

}  // namespace segcircle::detail
