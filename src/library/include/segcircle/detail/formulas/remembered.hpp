// A query that works out its differences once. A formula asks for them again and again, and the
// compiler cannot share work across a fence. What a formula never asks for is still optimised away.
#pragma once

#include <utility>

#include "segcircle/detail/formulas/inputs.hpp"

namespace segcircle::detail {

template <class Inputs>
struct Remembered : Inputs {
  decltype(std::declval<Inputs>().a()) offset = Inputs::a();
  decltype(std::declval<Inputs>().d()) direction = Inputs::d();

  [[nodiscard]] SEGCIRCLE_INLINE auto a() const noexcept { return offset; }
  [[nodiscard]] SEGCIRCLE_INLINE auto d() const noexcept { return direction; }
  [[nodiscard]] SEGCIRCLE_INLINE auto own() const noexcept {
    if constexpr (has_two_radii<Inputs>) {
      return Inputs::own();
    } else {
      return direction;
    }
  }
};

template <class Vector, class Number>
struct Remembered<AtCapsule<Vector, Number>> : AtCapsule<Vector, Number> {
  using Inputs = AtCapsule<Vector, Number>;
  using Difference = decltype(std::declval<Inputs>().a());

  Difference offset = Inputs::a(), direction = Inputs::d(), axis = Inputs::e();
  decltype(std::declval<Inputs>().E()) axis_squared = squared_length(axis);
  decltype(std::declval<Inputs>().h()) height = cross(offset, axis),
                                       descent = cross(direction, axis);

  [[nodiscard]] SEGCIRCLE_INLINE auto a() const noexcept { return offset; }
  [[nodiscard]] SEGCIRCLE_INLINE auto d() const noexcept { return direction; }
  [[nodiscard]] SEGCIRCLE_INLINE auto own() const noexcept { return direction; }
  [[nodiscard]] SEGCIRCLE_INLINE auto e() const noexcept { return axis; }
  [[nodiscard]] SEGCIRCLE_INLINE auto E() const noexcept { return axis_squared; }
  [[nodiscard]] SEGCIRCLE_INLINE auto h() const noexcept { return height; }
  [[nodiscard]] SEGCIRCLE_INLINE auto k() const noexcept { return descent; }
};

template <class Inputs>
inline constexpr bool has_two_radii<Remembered<Inputs>> = has_two_radii<Inputs>;

template <class Inputs>
SEGCIRCLE_INLINE Remembered<Inputs> remembered(const Inputs& in) noexcept {
  return {in};
}

}  // namespace segcircle::detail
