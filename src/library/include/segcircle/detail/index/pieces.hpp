// A path's pieces are its segments, or itself.
#pragma once

#include <algorithm>

#include "segcircle/batch.hpp"

namespace segcircle::detail {

inline std::size_t count_pieces(const auto& /*whole*/) { return 1; }

inline std::size_t count_pieces(const Polyline& path) {
  return path.points.size() > 1 ? path.points.size() - 1 : path.points.size();
}

inline auto piece_at(const auto& whole, std::size_t /*i*/) { return whole; }

inline Segment piece_at(const Polyline& path, std::size_t i) {
  return {path.points[i], path.points[smaller(i + 1, path.points.size() - 1)]};
}

}  // namespace segcircle::detail
