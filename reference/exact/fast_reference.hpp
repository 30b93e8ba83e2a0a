// The reference's geometry on faster rationals, for the audit and the fuzzers. A property test
// holds it to the reference's answers.
#pragma once

#include <optional>

#include "encounter.hpp"

namespace segcircle::fast_reference {

// For a `Segment` or a `Ray`, in the plane or in space.
template <class Path, class = std::enable_if_t<!is_mover<Path>>>
Relation classify(const Path& path, const BallFor<Path>& ball);
template <class Path>
typename WorldOfPath<Path>::Nearest find_nearest(const Path& path, PointFor<Path> point);
template <class Path>
typename WorldOfPath<Path>::Crossings find_crossings(const Path& path, const BallFor<Path>& ball);
template <class Path>
std::optional<typename WorldOfPath<Path>::Hit> raycast(const Path& path, const BallFor<Path>& ball,
                                                       StartInside mode);
template <class Path>
std::optional<Path> bounce_off(const Path& path, const BallFor<Path>& ball);

/// How far the radius is from a distance, in three units.
struct Gap {
  double length = 0;
  double ulps = 0;
  double radii = 0;  ///< Infinite if the radius is zero and the length is not.
};

/// From the radius to the centre's distance from three points of the path.
struct Gaps {
  Gap nearest, start, farther_end;

  /// Of an encounter: whether its distance falls at first, and how far a point of it must move for
  /// that to change.
  bool heads_in = false;
  Gap heading{};
};

/// For valid input; `ulp` is the unit of `Gap::ulps`.
template <class Path, class = std::enable_if_t<!is_mover<Path>>>
Gaps measure_gaps(const Path& path, const BallFor<Path>& ball, double ulp);

// For any path and any target. Their radius is the sum of the two.

Relation classify(const reference::Encounter& encounter);
std::optional<space::Impact> find_impact(const reference::Encounter& encounter);
std::optional<space::Hit> raycast(const reference::Encounter& encounter, StartInside mode);
Gaps measure_gaps(const reference::Encounter& encounter, double ulp);

/// For one path that meets two targets: whether it meets the first at a lesser exact t. A mover's
/// `mode` is `hit`.
bool is_sooner(const reference::Encounter& first, const reference::Encounter& second,
               StartInside mode);

// For what `reference::pair_of` gives.

double clearance(const reference::Encounter& pair);
bool is_within(const reference::Encounter& pair, double distance);
/// For two valid pairs: whether the first has the lesser exact clearance.
bool is_nearer(const reference::Encounter& first, const reference::Encounter& second);

template <class Path, class = std::enable_if_t<!is_mover<Path>>>
Relation classify(const Path& path, const typename WorldOfPath<Path>::Capsule& capsule) {
  return classify(reference::encounter_of(path, capsule));
}

template <class Path>
auto raycast(const Path& path, const typename WorldOfPath<Path>::Capsule& capsule,
             StartInside mode) {
  return reference::lowered_for<Path>(raycast(reference::encounter_of(path, capsule), mode));
}

template <class Mover, class Target, class = std::enable_if_t<is_mover<Mover>>>
Relation classify(const Mover& mover, const Target& target) {
  return classify(reference::encounter_of(mover, target));
}

template <class Mover, class Target>
auto find_impact(const Mover& mover, const Target& target) {
  return reference::lowered_for<Mover>(find_impact(reference::encounter_of(mover, target)));
}

template <class Mover, class Target, class = std::enable_if_t<is_mover<Mover>>>
Gaps measure_gaps(const Mover& mover, const Target& target, double ulp) {
  return measure_gaps(reference::encounter_of(mover, target), ulp);
}

}  // namespace segcircle::fast_reference
