// What stops a leg of a scene's move: see "It never leaks" in docs/why-moves-hold.md.
#pragma once

#include "segcircle/detail/queries/impacts.hpp"

namespace segcircle::detail {

/// An impact stops a leg if it is approaching. With no radii any touch from outside does, since
/// from there the mover could go on to the other side.
template <class Query>
std::optional<Stop<PointOf<Query>>> stop_within(const Query& query, Contact contact) noexcept {
  const auto touch = touch_of(query, first_moment(side_of_start(query)));
  if (!(has_no_reach(query) && touch.moment == Moment::entry) && !is_approaching(touch, contact))
    return std::nullopt;
  const auto meeting = numbers_of(touch, place_and_normal);
  return {{meeting.t, meeting.place, meeting.normal}};
}

}  // namespace segcircle::detail
