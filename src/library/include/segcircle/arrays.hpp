// Many casts in one call, which is faster than a loop. C++17; link segcircle::segcircle.
#pragma once

#include <array>
#include <iterator>
#include <stdexcept>

#include "segcircle/segcircle.hpp"
#include "segcircle/space.hpp"

namespace segcircle {

/// Sets each of `hits` to `raycast(paths[i], balls[i], start_inside)`. They are vectors, arrays or
/// spans: of segments or of rays, of circles or of spheres, and of `std::optional<Hit>`. Throws
/// `std::invalid_argument` unless all three are of one length.
template <class Paths, class Balls, class Hits>
void raycast_each(const Paths& paths, const Balls& balls, Hits&& hits,
                  StartInside start_inside = StartInside::hit) {
  using Place = decltype(std::data(balls)->center);
  const std::size_t count = std::size(paths);
  if (std::size(balls) != count || std::size(hits) != count)
    throw std::invalid_argument("segcircle: paths, balls and hits must be of one length");
  std::array<detail::Shot<Place>, detail::casts_in_a_block> block;
  for (std::size_t first = 0; first < count; first += block.size()) {
    const std::size_t size = detail::smaller(block.size(), count - first);
    for (std::size_t i = 0; i < size; ++i)
      block[i] = detail::cast_of<Place>(paths[first + i], balls[first + i]);
    detail::cast_each(block.data(), size, start_inside, std::data(hits) + first);
  }
}

namespace space {
using segcircle::raycast_each;
}  // namespace space

}  // namespace segcircle
