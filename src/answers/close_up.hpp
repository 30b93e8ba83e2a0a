#pragma once

#include <string>

#include "exact/fast_reference.hpp"
#include "sketch.hpp"

namespace segcircle::answers {

/// A point of the path, and how far it is from the outline.
struct Spot {
  Real t;
  fast_reference::Gap gap;
  bool is_outside;
  double ulp;  ///< The unit of `gap.ulps`.
};

/// The elements of a picture of the spot, enlarged until the gap shows, and turned so that the
/// target is straight below. It has the mover's radius too, so that the mover is a point.
std::string draw_close_up(const Sketch& sketch, const Spot& spot);

}  // namespace segcircle::answers
