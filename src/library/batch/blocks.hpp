// The kinds of path and of circles, seen alike, and walked in blocks.
#pragma once

#include <algorithm>
#include <bit>

#include "screen.hpp"
#include "segcircle/detail/scenes/pieces.hpp"

namespace segcircle::detail {

using CircleArray = std::span<const Circle>;

/// Throws std::invalid_argument. WebAssembly has no exceptions, and defines its own.
[[noreturn]] void refuse(const char* why);

inline std::size_t size_of(CircleArray circles) { return circles.size(); }

inline std::size_t size_of(const CircleColumns& circles) {
  if (circles.y.size() != circles.x.size() || circles.radius.size() != circles.x.size()) {
    refuse("segcircle: the columns x, y and radius differ in length");
  }
  return circles.x.size();
}

inline Circle circle_at(CircleArray circles, std::size_t i) { return circles[i]; }

inline Circle circle_at(const CircleColumns& circles, std::size_t i) {
  return {{circles.x[i], circles.y[i]}, circles.radius[i]};
}

inline CircleArray block_of(CircleArray circles, std::size_t first, std::size_t most = block_size) {
  return circles.subspan(first, std::min(most, circles.size() - first));
}

inline CircleColumns block_of(const CircleColumns& circles, std::size_t first,
                              std::size_t most = block_size) {
  const std::size_t count = std::min(most, circles.x.size() - first);
  return {circles.x.subspan(first, count), circles.y.subspan(first, count),
          circles.radius.subspan(first, count)};
}

inline Polyline block_of(const Polyline& path, std::size_t first) {
  return {path.points.subspan(first, std::min(block_size + 1, path.points.size() - first))};
}

inline Course course_of(const auto& segment_or_ray) {
  const Shot<Point> shot = cast_of<Point>(segment_or_ray, Circle{});
  return {shot.start, unfenced<Vector>(shot.in(AsFenced()).d()), shot.has_end()};
}

/// Whether vectors are better filled with a polyline's segments than with the circles.
inline bool goes_along(const Polyline& path, std::size_t circles) {
  return circles < group_size && circles + 1 < path.points.size();
}

inline std::size_t groups_in(std::size_t cases) { return (cases + group_size - 1) / group_size; }

/// Calls `visit` with the place of each set bit, the lowest first, until it returns true.
template <class Visit>
bool any_bit(std::uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) {
    if (visit(static_cast<std::size_t>(std::countr_zero(bits)))) return true;
  }
  return false;
}

}  // namespace segcircle::detail
