// One path against many circles, with the answers of <segcircle/segcircle.hpp> at the speed of
// vector code. C++20; link segcircle::batch. The arrays are read in place, and nothing is
// allocated.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "segcircle/scene_types.hpp"
#include "segcircle/segcircle.hpp"

namespace segcircle {

/// Circles as three arrays of one length.
struct CircleColumns {
  std::span<const double> x, y, radius;
};

// A path is a `Segment`, a `Ray` or a `Polyline`; bare braces mean a segment. Arrays of unequal
// length throw std::invalid_argument.

/// Sets `hits[i]` to 1 if the path meets circle i's disk, else to 0. Returns the number of 1s.
template <detail::PathIn<Point> Path = Segment>
std::size_t mark_hits(const Path& path, const CircleColumns& circles, std::span<std::uint8_t> hits);
template <detail::PathIn<Point> Path = Segment>
std::size_t mark_hits(const Path& path, std::span<const Circle> circles,
                      std::span<std::uint8_t> hits);

template <detail::PathIn<Point> Path = Segment>
[[nodiscard]] bool any_hit(const Path& path, const CircleColumns& circles);
template <detail::PathIn<Point> Path = Segment>
[[nodiscard]] bool any_hit(const Path& path, std::span<const Circle> circles);

/// The first of the `raycast` hits: on the first segment that has any, at the least exact t. A true
/// tie goes to the circle with the lower index.
template <detail::PathIn<Point> Path = Segment>
[[nodiscard]] std::optional<SceneHit> first_hit(const Path& path, const CircleColumns& circles,
                                                StartInside start_inside = StartInside::hit);
template <detail::PathIn<Point> Path = Segment>
[[nodiscard]] std::optional<SceneHit> first_hit(const Path& path, std::span<const Circle> circles,
                                                StartInside start_inside = StartInside::hit);

}  // namespace segcircle
