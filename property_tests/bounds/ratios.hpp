// For each error bound in the library, the true error over that bound. It must never exceed 1.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "cases/case.hpp"
#include "cases/dice.hpp"
#include "support/float_mode.hpp"

namespace segcircle::test {

/// A case, and the heights of its three points, which a circle's bounds ignore.
using Lifted = std::array<double, 10>;

inline constexpr std::array<std::string_view, 10> lifted_names{"x1", "y1", "x2", "y2", "cx",
                                                               "cy", "r",  "z1", "z2", "cz"};

/// The case as it is, at height zero.
inline Lifted level(const cases::Case& c) { return {c[0], c[1], c[2], c[3], c[4], c[5], c[6]}; }

/// The case's plane, tilted about the x axis. The rounding leaves a close call close.
Lifted tilted(const cases::Case& c, cases::Dice& dice);

bool is_valid(const Lifted& c);

struct Bound {
  std::string name;

  /// For a valid case; zero where the bound makes no claim.
  double (*ratio)(const Lifted&, const FloatMode&);
};

std::span<const Bound> bounds();

}  // namespace segcircle::test
