// Other people's indexes, behind a plain header.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "segcircle/space_types.hpp"

namespace segcircle::bench {

/// The sphere that the path hits first, up to the time `limit`; or −1.
using FirstSphere = std::function<long(const space::Ray& path, double limit)>;

/// In floats, one ray at a time against sphere points. A circle is a sphere at z = 0.
FirstSphere embree_scene(const std::vector<space::Sphere>& spheres);

const char* embree_version();

/// Builds Boost.Geometry's packed R-tree of their boxes, and returns its size.
std::size_t build_r_tree(const std::vector<Circle>& circles);

}  // namespace segcircle::bench
