// What makes a case hard for floating-point code.
#pragma once

#include "options.hpp"

namespace segcircle::audit {

enum class Trait { plain, overflow, underflow, zero_length, cancellation };

inline constexpr std::size_t trait_count = 5;

/// Rough measures of a case, in doubles. They steer guesses at causes, and never a verdict.
struct Profile {
  Trait trait;
  double length = 0;  ///< These are zero under `overflow` and `underflow`.
  double gap = 0;
  double gap_in_squares = 0;
  double gap_ulps = 0;
};

Profile profile_of(const Case& c, const Options& options);

}  // namespace segcircle::audit
