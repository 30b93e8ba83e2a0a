// Other people's indexes, behind a plain header.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "segcircle/types.hpp"

namespace segcircle::bench {

/// The circle that the path hits first, up to the time `limit`; or −1.
using FirstCircle = std::function<long(const Ray& path, double limit)>;

/// In floats, one ray at a time against sphere points.
FirstCircle embree_scene(const std::vector<Circle>& circles);

/// Builds Boost.Geometry's packed R-tree of their boxes, and returns its size.
std::size_t build_r_tree(const std::vector<Circle>& circles);

}  // namespace segcircle::bench
