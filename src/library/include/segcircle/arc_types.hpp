// Circular arcs, and the answers about them.
// A named guard lets the single header stand beside the reference's headers.
#ifndef SEGCIRCLE_ARC_TYPES_HPP
#define SEGCIRCLE_ARC_TYPES_HPP

#include "segcircle/types.hpp"

namespace segcircle {

/// The curve from `start` through `middle` to `end`, ends included, as GEOS, PostGIS and KiCad
/// store it. Three points in line are that segment, and are invalid if `middle` lies beyond an end.
/// If `start` is `end`, it is the whole circle on the diameter to `middle`, anticlockwise.
struct Arc {
  Point start, middle, end;
};

/// The same, as DXF stores it. `bulge` is tan(angle / 4), and is positive for an arc that runs
/// anticlockwise. With a bulge of 0 it is a segment, and if `start` is `end`, that point.
struct BulgeArc {
  Point start, end;
  double bulge;
};

/// The points that two curves share, in their order along the first. Each `t` is along the segment
/// or ray, and is NaN if there is none.
class ArcCrossings : public detail::UpToTwo<Crossing> {
 public:
  using UpToTwo::UpToTwo;

  bool overlaps = false;  ///< They share a stretch. No point is listed then.
};

struct ArcNearest {
  Point point;
  double distance;
};

constexpr bool operator==(const Arc& a, const Arc& b) noexcept {
  return a.start == b.start && a.middle == b.middle && a.end == b.end;
}
constexpr bool operator==(const BulgeArc& a, const BulgeArc& b) noexcept {
  return a.start == b.start && a.end == b.end && a.bulge == b.bulge;
}
constexpr bool operator!=(const Arc& a, const Arc& b) noexcept { return !(a == b); }
constexpr bool operator!=(const BulgeArc& a, const BulgeArc& b) noexcept { return !(a == b); }

}  // namespace segcircle

#endif
