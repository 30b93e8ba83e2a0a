// What makes a case hard for floating-point code.
#pragma once

#include "audit/options.hpp"
#include "feature.hpp"

namespace segcircle::audit {

enum class Trait { plain, overflow, underflow, zero_length, zero_radius, cancellation, resting };

inline constexpr std::size_t trait_count = 7;

/// Rough measures of a case. They steer guesses at causes, and never a verdict. A radius is the sum
/// of the two, and a path is the mover's as the target sees it. A room is measured at its decisive
/// wall.
struct Profile {
  Trait trait;
  double largest, radius, length;
  double shortest;  ///< Of the radius, the length and the start's distance, that is not zero.
  double start;     ///< Its distance from the target.
  double gap, gap_in_squares, gap_ulps;
  bool heads_away;
  bool lacks_its_axis;  ///< Its wall or capsule has no length, and so is only a ball.
  Features features;

  [[nodiscard]] bool is_extreme() const {
    return trait == Trait::overflow || trait == Trait::underflow;
  }
};

Profile profile_of(const Case& c, const Options& options);

}  // namespace segcircle::audit
