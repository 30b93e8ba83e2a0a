// The special positions that a formula or a loop has a branch for, and so can get wrong.
#pragma once

#include <bitset>

#include "answers/arcs.hpp"
#include "answers/sketch.hpp"
#include "audit/options.hpp"

namespace segcircle::audit {

/// Where a case has several, an earlier one is the likelier cause.
enum class Feature {
  second_wall,     ///< In a room: the way meets walls that are not in one line.
  corner,          ///< It meets two such walls at once.
  walls_in_line,   ///< It passes from one wall to the next, in line.
  touching_start,  ///< It starts just touching.
  start_on_axis,   ///< It starts at the centre, or on the axis.
  seam,            ///< It first touches where a side meets an end.
  tangent_line,    ///< Its line is tangent, but it stops short.
  tangent,
  one_circle,    ///< Two arcs lie on one circle.
  whole_circle,  ///< An arc's ends meet, or nearly.
  flat_arc       ///< An arc is straight, or nearly.
};

inline constexpr std::size_t feature_count = 11;

using Features = std::bitset<feature_count>;

/// Each holds to within rounding. `sketch` is of the case, or of a room's decisive wall.
Features features_of(const Case& c, const answers::Sketch& sketch, const Options& options);

Features features_of(const answers::Bows& bows);

}  // namespace segcircle::audit
