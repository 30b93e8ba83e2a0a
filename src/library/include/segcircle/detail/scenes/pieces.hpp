// A path's pieces are its segments, or itself.
#pragma once

#include "segcircle/detail/arithmetic/bits.hpp"
#include "segcircle/scene_types.hpp"

namespace segcircle::detail {

template <class Path>
concept HasPoints = requires(Path path) { path.points; };

std::size_t count_pieces(const auto& /*whole*/) { return 1; }

std::size_t count_pieces(const HasPoints auto& path) {
  return path.points.size() > 1 ? path.points.size() - 1 : path.points.size();
}

auto piece_at(const auto& whole, std::size_t /*i*/) { return whole; }

auto piece_at(const HasPoints auto& path, std::size_t i) {
  using Point = typename decltype(path.points)::value_type;
  return typename WorldOf<Point>::Segment{path.points[i],
                                          path.points[smaller(i + 1, path.points.size() - 1)]};
}

}  // namespace segcircle::detail
