// The reference's geometry on faster rationals, for the audit and the fuzzers. A property test
// holds it to the reference's answers.
#pragma once

#include <optional>

#include "segcircle/types.hpp"

namespace segcircle::twin {

// For a `Segment` or a `Ray`.
template <class Path>
Relation classify(const Path& path, const Circle& circle);
template <class Path>
Nearest find_nearest(const Path& path, Point point);
template <class Path>
Crossings find_crossings(const Path& path, const Circle& circle);
template <class Path>
std::optional<Hit> raycast(const Path& path, const Circle& circle, StartInside mode);
template <class Path>
std::optional<Path> bounce_off(const Path& path, const Circle& circle);

/// For two circles that the cast hits: whether the first is hit at a lesser exact t.
template <class Path>
bool hits_sooner(const Path& path, const Circle& circle, const Circle& other, StartInside mode);

/// How far the radius is from a distance, in three units.
struct Gap {
  double length = 0;
  double ulps = 0;
  double radii = 0;  ///< Infinite if the radius is zero and the length is not.
};

/// From the radius to the centre's distance from three points of the path.
struct Gaps {
  Gap nearest, start, farther_end;
};

/// For valid input; `ulp` is the unit of `Gap::ulps`.
Gaps measure_gaps(const Segment& segment, const Circle& circle, double ulp);
Gaps measure_gaps(const Ray& ray, const Circle& circle, double ulp);

}  // namespace segcircle::twin
