// Vectors and random rotations, for the families in space.
#pragma once

#include <cstdint>

#include "dice.hpp"

namespace segcircle::cases {

struct Xyz {
  double x, y, z;

  friend Xyz operator+(const Xyz& a, const Xyz& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Xyz operator*(double k, const Xyz& a) { return {k * a.x, k * a.y, k * a.z}; }
};

inline Xyz reals(Dice& dice, double reach) {
  return {dice.real(-reach, reach), dice.real(-reach, reach), dice.real(-reach, reach)};
}

inline Xyz wholes(Dice& dice, std::int64_t reach) {
  return {dice.whole(-reach, reach), dice.whole(-reach, reach), dice.whole(-reach, reach)};
}

/// Three perpendicular vectors of one length.
struct Frame {
  Xyz u, v, w;
  double length;

  [[nodiscard]] Xyz at(const Xyz& place) const { return place.x * u + place.y * v + place.z * w; }
};

/// The rotation by the quaternion (`a`, `rest`), times its norm (Euler and Rodrigues). From
/// integers, each vector and the length are a Pythagorean quadruple.
inline Frame frame_of(double a, const Xyz& rest) {
  const auto [b, c, d] = rest;
  return {{a * a + b * b - c * c - d * d, 2 * (b * c + a * d), 2 * (b * d - a * c)},
          {2 * (b * c - a * d), a * a - b * b + c * c - d * d, 2 * (c * d + a * b)},
          {2 * (b * d + a * c), 2 * (c * d - a * b), a * a - b * b - c * c + d * d},
          a * a + b * b + c * c + d * d};
}

inline Frame upright_frame() { return frame_of(1, {}); }

inline Frame any_frame(Dice& dice) {
  const double a = dice.real(0.01, 1);
  return frame_of(a, reals(dice, 1));
}

/// In integers, and no longer than 4·`most`².
inline Frame lattice_frame(Dice& dice, std::int64_t most) {
  const double a = dice.whole(1, most);
  return frame_of(a, dice.one_in(8) ? Xyz{} : wholes(dice, most));
}

}  // namespace segcircle::cases
