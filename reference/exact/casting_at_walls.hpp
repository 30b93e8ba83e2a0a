// The reference's casts at a wall or a capsule. A segment or a ray is a mover of no radius.
#pragma once

#include "colliding.hpp"

namespace segcircle::reference::geometry {

/// For a path that is somewhere strictly inside, and does not end there.
template <class Q>
Touch<Q> last_touch(const Motion<Q>& motion) {
  const std::vector<Leg<Q>> legs = motion.legs();
  const auto last_inside = std::find_if(legs.rbegin(), legs.rend(), [](const Leg<Q>& leg) {
    return leg.offset.side_at(leg.nearest_t()) == Side::inside;
  });
  return touch_in(motion, *last_inside, +1);
}

/// The table under "Starting inside" in docs/hits.md, row by row.
template <class Q>
std::optional<Collision<Q>> cast(const Motion<Q>& motion, StartInside mode) {
  std::optional<Collision<Q>> first = collide(motion);
  const Relation relation = motion.relation();
  if (!first || relation.start == Side::outside) return first;
  const bool heads_in = relation.start == Side::on && first->approaching;
  if (mode == StartInside::exit) {
    if (relation.end == Side::inside) return std::nullopt;
    const bool is_through = heads_in || relation.start == Side::inside;
    return collision_at(motion, is_through ? last_touch(motion) : touch_at_start(motion), true);
  }
  if (mode == StartInside::ignore && !heads_in) return std::nullopt;
  if (relation.start == Side::on) return first;
  const Vec<Rooted<Q>> none = rooted(Q(0) * motion.own);
  return collision_at(motion, Touch<Q>{{Q(0)}, none, none}, false);
}

template <class Q>
std::optional<InSpace::Hit> hit_of(const Encounter& encounter, StartInside mode) {
  if (reference::problem_of(encounter) != Problem::none) return std::nullopt;
  const std::optional<Collision<Q>> collision = cast(motion_of<Q>(encounter), mode);
  if (!collision) return std::nullopt;
  const InSpace::Impact at = collision->rounded();
  return InSpace::Hit{at.t, at.center, at.normal, at.reflected, at.started_inside};
}

}  // namespace segcircle::reference::geometry
