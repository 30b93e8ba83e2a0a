// What the families of every geometry are made from, and the families that they have in common.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <tuple>
#include <utility>

#include "catalogue.hpp"

namespace segcircle::cases {

// Parts

/// Mirrors, permutes the axes and reverses at random, none of which rounds.
inline Case reoriented(Case c, Dice& dice) {
  for (std::size_t axis = 0; axis < c.dimension(); ++axis) {
    if (dice.one_in(2)) c = mirrored(c, axis);
  }
  if (dice.one_in(2)) c = with_axes_swapped(c, 0, 1);
  if (c.dimension() == 3) c = with_axes_swapped(c, dice.between<std::size_t>(0, 2), 2);
  return dice.one_in(2) ? reversed(c) : c;
}

/// `c` with its largest magnitude between 2^`exponent` and twice that.
inline Case sized(const Case& c, int exponent) {
  const double largest = magnitudes_of(c).max;
  return largest == 0 ? c : scaled(c, exponent - std::ilogb(largest));
}

inline Case at_everyday_size(const Case& c, Dice& dice) { return sized(c, dice.between(-3, 9)); }

/// The exponents of the magnitudes that the world holds.
inline std::pair<int, int> exponents_of(const World& world) {
  if (world.range) return {std::ilogb(world.range->min), std::ilogb(world.range->max)};
  const int limit = exponent_limit_of(world.precision);
  return {1 - limit, limit - 1};
}

/// How many powers of two may part two lengths of a case: from `least` to `most`, or as many as
/// the world has room for.
inline int spread(Dice& dice, const World& world, int least, int most) {
  const auto [low, high] = exponents_of(world);
  most = std::clamp(high - low - 1, 1, most);
  return dice.between(std::min(least, most), most);
}

/// A little more or less than 1: by up to a quarter, down to a few ulps.
inline double nearly_one(Dice& dice, const World& world) {
  const double sign = dice.sign();
  return 1 + sign * dice.magnitude(3 - digits_of(world.precision), -3);
}

/// Powers of two from anywhere in the world, each with room for a factor of 8.
inline std::array<double, 4> any_four_sizes(Dice& dice, const World& world) {
  const auto size = [&] {
    const auto [low, high] = exponents_of(world);
    return std::ldexp(1, dice.between(low, std::max(low, high - 3)));
  };
  return {size(), size(), size(), size()};
}

/// Two radii whose sum is exactly `reach`.
inline std::pair<double, double> shares_of(double reach, Dice& dice, const World& world) {
  const double step = reach == 0 ? 1 : ulp_of(reach, world.precision);
  const double unit = reach == std::round(reach) ? std::max(step, 1.0) : step;
  const double first = std::floor(reach / unit * dice.real(0, 1)) * unit;
  return {first, reach - first};
}

/// `numbers` are all the inputs of a `Kind`.
template <Geometry Kind>
EdgeCase edge_case(std::string_view name,
                   const std::array<double, input_names_of(Kind).size()>& numbers,
                   std::string_view catches) {
  return {name, {Kind, numbers}, false, catches};
}

// Families

/// Choose `LargestRadius` so that about half hit.
template <Geometry Kind, int LargestRadius>
Case ordinary(Dice& dice, const World& /*world*/) {
  Case c(Kind);
  for (double& number : c) number = dice.real(-100, 100);
  for (const std::size_t radius : radii_of(Kind)) c[radius] = dice.real(1, LargestRadius);
  return c;
}

template <Geometry Kind>
Case small_integers(Dice& dice, const World& /*world*/) {
  Case c(Kind);
  for (double& number : c) number = dice.whole(-8, 8);
  for (const std::size_t radius : radii_of(Kind))
    c[radius] = dice.whole(0, is_impact(Kind) ? 4 : 10);
  return c;
}

template <Geometry Kind>
Case arbitrary_bits(Dice& dice, const World& world) {
  const auto [low, high] = exponents_of(world);
  Case c(Kind);
  for (double& number : c) {
    number = dice.magnitude(low, high);
    if (world.range) number = std::clamp(number, world.range->min, world.range->max);
    number *= dice.sign();
  }
  for (const std::size_t radius : radii_of(Kind)) c[radius] = std::abs(c[radius]);
  return c;
}

/// The mover starts just touching its target, or the side of a level wall, and mostly heads in. The
/// numbers have so few bits that no formula rounds, even in floats.
template <Geometry Kind>
Case resting(Dice& dice, const World& world) {
  constexpr std::size_t n = dimension_of(Kind), target = 2 * n + 1;
  const bool is_slanted = !has_axis(Kind) && dice.one_in(2);
  const double reach = is_slanted ? 5 : dice.whole(1, 8);
  Case c(Kind);
  c[0] = is_slanted ? 3 : 0;
  c[1] = is_slanted ? 4 : reach;
  c[n] = c[0] + dice.whole(-8, 8);
  c[n + 1] = c[1] + dice.whole(-12, 3);
  if (has_axis(Kind)) {
    c[target] = -dice.whole(1, 20);
    c[target + n] = dice.whole(1, 20);
  }
  for (std::size_t axis = 0; axis < n; ++axis) {
    const double shift = dice.whole(-8, 8);
    const double shared_motion = has_axis(Kind) ? 0 : dice.whole(-2, 2);
    for (const std::size_t first : {std::size_t{0}, target}) {
      c[first + axis] += shift;
      c[first + n + axis] += shift + shared_motion;
    }
    if (dice.one_in(2)) c = mirrored(c, axis);
  }
  std::tie(c[2 * n], c.back()) = shares_of(reach, dice, world);
  c = with_axes_swapped(c, 1, dice.between<std::size_t>(0, n - 1));
  return scaled(c, dice.between(-3, 1));
}

template <Geometry Kind>
inline constexpr Family resting_family{
    "resting", "it starts just touching, in numbers so short that no formula rounds", resting<Kind>,
    2};

/// The path's line is exactly tangent, to the ball or to the end of the wall, but the path stops
/// short of that place or starts past it. The numbers are so short that a discriminant is 0.
template <Geometry Kind>
Case tangent_line(Dice& dice, const World& world) {
  constexpr std::size_t n = dimension_of(Kind);
  const double r = dice.whole(1, 3);
  const double near = r * (dice.one_in(2) ? dice.whole(1, 4) : dice.whole(5, 100));
  const double far = near + r * (dice.one_in(2) ? dice.whole(1, 4) : 100);
  // Turned by 3, 4, 5, or not at all.
  const auto [cos, sin, size] =
      dice.one_in(3) ? std::array{4.0, 3.0, 5.0} : std::array{1.0, 0.0, 1.0};
  Case c = recast({cos * near - sin * r, sin * near + cos * r, cos * far - sin * r,
                   sin * far + cos * r, 0, 0, size * r},
                  Kind, world.precision);
  if (has_axis(Kind)) {
    const double length = dice.whole(1, 8);
    c[3 * n + 1] = sin * length;
    c[3 * n + 2] = -cos * length;
  }
  for (std::size_t axis = 0; axis < n; ++axis) {
    const double shift = dice.one_in(2) ? 0 : dice.whole(-8, 8);
    for (std::size_t i = 0; i < c.size(); ++i) {
      if (!is_radius(Kind, i) && axis_of(Kind, i) == axis) c[i] += shift;
    }
  }
  return scaled(reoriented(c, dice), -dice.between(0, 3));
}

template <Draft Tie>
Case with_an_input_nudged(Dice& dice, const World& world) {
  Case c = Tie(dice, world);
  double& input = c.at(dice.between<std::size_t>(0, c.size() - 1));
  input = nudged(input, dice.one_in(2) ? 1 : -1, world.precision);
  return c;
}

/// A case of `Tie`, at a size where its differences and its sum of radii may overflow.
template <Draft Tie>
Case at_the_top(Dice& dice, const World& world) {
  return sized(rounded(Tie(dice, world), world.precision), exponent_limit_of(world.precision) - 1);
}

template <Draft Tie>
Case with_the_radius_off(Dice& dice, const World& world) {
  Case c = Tie(dice, world);
  c.back() *= nearly_one(dice, world);
  return c;
}

/// Half of them are ties on paper.
template <Geometry Kind, Draft IntegerTie>
Case decimals(Dice& dice, const World& world) {
  Case c = dice.one_in(2) ? IntegerTie(dice, world) : small_integers<Kind>(dice, world);
  const double divisor = dice.one_in(3) ? 100 : 10;
  for (double& number : c) number /= divisor;
  return c;
}

/// A case of any everyday family, with its largest magnitude at 2^`exponent`.
inline Case everyday_case_at(std::span<const Family> everyday, Dice& dice, const World& world,
                             int exponent) {
  const Family& family = everyday[dice.between<std::size_t>(0, everyday.size() - 1)];
  return sized(rounded(family.draft(dice, world), world.precision), exponent);
}

/// The same, with the exponent between two quarters of the format's limit.
template <const auto& Everyday, int FromQuarter, int ToQuarter>
Case rescaled(Dice& dice, const World& world) {
  const int quarter = exponent_limit_of(world.precision) / 4;
  const int top = ToQuarter * quarter - 1;
  // At the very top of the format even differences overflow.
  const int exponent = dice.one_in(16) ? top : dice.between(FromQuarter * quarter, top);
  return everyday_case_at(Everyday, dice, world, exponent);
}

template <const auto& Everyday>
Case subnormal(Dice& dice, const World& world) {
  const int top = 1 - exponent_limit_of(world.precision);
  return everyday_case_at(Everyday, dice, world,
                          top - dice.between(1, digits_of(world.precision) - 6));
}

/// All the families of a geometry: its everyday ones, then those at other scales, with its `own`.
/// `Edition` is the first of the audit that had the geometry.
template <Geometry Kind, const auto& Everyday, int Edition = 1>
constexpr auto with_other_scales(const std::same_as<Family> auto&... own) {
  const auto others = std::to_array<Family>({
      {"rescaled", "the above at any size where fourth powers fit", rescaled<Everyday, -1, 1>},
      {"fourth_powers_overflow", "the above, too large for fourth powers",
       rescaled<Everyday, 1, 2>},
      {"squares_overflow", "the above, too large for squares", rescaled<Everyday, 2, 4>},
      {"fourth_powers_underflow", "the above, too small for fourth powers",
       rescaled<Everyday, -2, -1>},
      {"squares_underflow", "the above, too small for squares", rescaled<Everyday, -4, -2>},
      {"subnormal", "the above, rounded to subnormal numbers", subnormal<Everyday>},
      own...,
      {"arbitrary_bits", "any finite numbers", arbitrary_bits<Kind>},
      {"tangent_line", "the line is exactly tangent, and the path stops short", tangent_line<Kind>,
       2},
  });
  std::array<Family, Everyday.size() + std::tuple_size_v<decltype(others)>> all{};
  std::ranges::copy(others, std::ranges::copy(Everyday, all.begin()).out);
  for (Family& family : all) {
    family.geometry = Kind;
    family.edition = std::max(family.edition, Edition);
  }
  return all;
}

}  // namespace segcircle::cases
