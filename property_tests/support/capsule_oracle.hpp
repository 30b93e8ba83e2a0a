// Holds casts at walls and capsules, and clearances, to the reference's. The properties and the
// fuzzer share it. `around(work)` runs each part that asks the library.
#pragma once

#include <algorithm>
#include <cmath>

#include "answers/columns.hpp"
#include "cases/result_bits.hpp"
#include "exact/fast_reference.hpp"
#include "segcircle/motion.hpp"
#include "segcircle/space.hpp"

namespace segcircle::test {

inline constexpr auto directly = [](const auto& work) { return work(); };

bool cast_agrees(const auto& path, const auto& capsule, auto around) {
  using enum StartInside;
  const Relation truth = fast_reference::classify(path, capsule);
  const auto bits = cases::ResultBits().add(fast_reference::raycast(path, capsule, hit),
                                            fast_reference::raycast(path, capsule, exit),
                                            fast_reference::raycast(path, capsule, ignore));
  const Problem problem = problem_of(reference::encounter_of(path, capsule));
  return around([&] {
    return classify(path, capsule) == truth && validate(path, capsule) == problem &&
           intersects(path, capsule) == answers::is_hit(truth) &&
           bits == cases::ResultBits().add(raycast(path, capsule, hit),
                                           raycast(path, capsule, exit),
                                           raycast(path, capsule, ignore));
  });
}

/// The mover's path as a segment and as both kinds of ray. The capsule takes the mover's radius
/// too, so that most ties stay ties.
template <class Mover>
bool casts_agree(const Mover& mover, auto capsule, auto around) {
  using In = WorldOfPath<Mover>;
  if (std::isfinite(capsule.radius + mover.radius)) capsule.radius += mover.radius;
  const auto& [a, b] = mover.path;
  const auto way = detail::each_axis<typename In::Vector>(std::minus<double>(), b, a);
  return cast_agrees(mover.path, capsule, around) &&
         cast_agrees(typename In::Ray{a, way}, capsule, around) &&
         cast_agrees(RayThrough<typename In::Point>{a, b}, capsule, around);
}

/// From either side, and at the distances where `is_within` changes.
bool clearance_agrees(const auto& a, const auto& b, auto around) {
  const reference::Encounter pair = reference::pair_of(a, b);
  const double truth = fast_reference::clearance(pair);
  const auto is_the_truth = [truth](double found) {
    return std::isnan(truth)
               ? std::isnan(found)
               : std::bit_cast<std::uint64_t>(found) == std::bit_cast<std::uint64_t>(truth);
  };
  const std::array distances{0.0, truth, std::nextafter(truth, -HUGE_VAL),
                             std::nextafter(truth, HUGE_VAL)};
  return around([&] { return is_the_truth(clearance(a, b)) && is_the_truth(clearance(b, a)); }) &&
         std::ranges::all_of(distances, [&](double distance) {
           const bool is_near = fast_reference::is_within(pair, distance);
           return around([&] { return is_within(a, b, distance) == is_near; });
         });
}

/// All that the mover sweeps, its start, and its path, against the capsule and one end of that.
template <class Mover, class Capsule>
bool clearances_agree(const Mover& mover, const Capsule& capsule, auto around) {
  return clearance_agrees(Capsule{mover.path, mover.radius}, capsule, around) &&
         clearance_agrees(mover.path.start, capsule, around) &&
         clearance_agrees(mover.path, BallFor<Mover>{capsule.axis.end, capsule.radius}, around);
}

}  // namespace segcircle::test
