// The likely causes of faults, in words, and where each one's cure is.
#pragma once

#include <string>
#include <string_view>

#include "audit/judging/fault.hpp"
#include "tolerance.hpp"

namespace segcircle::audit {

struct Cause {
  std::string name{};       ///< Such as "overflow". Empty if none shows.
  std::string condition{};  ///< Such as "where the numbers are huge".
  std::string_view cure{};  ///< A heading of docs/recipes.md. Empty for the geometry's own recipe.

  bool operator==(const Cause&) const = default;
};

Cause cause_for(Trait trait);
Cause cause_for(Feature feature);
Cause cause_for(Slip slip);
Cause cause_for(const Tolerance& tolerance, Kind kind);

/// The heading in docs/recipes.md under which the cure stands.
std::string_view cure_for(const Cause& cause, Geometry geometry);

}  // namespace segcircle::audit
