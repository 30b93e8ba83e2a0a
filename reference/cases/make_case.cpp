// From a family's draft to a case that belongs to the world.
#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>

#include "drafting.hpp"

namespace segcircle::cases {
namespace {

constexpr int attempts = 200;

Dice dice_for(std::string_view family, std::uint64_t seed, std::uint64_t index) {
  std::uint64_t state = Dice(seed).bits();
  for (const char letter : family) state = Dice(state + static_cast<unsigned char>(letter)).bits();
  return Dice(Dice(state + index).bits());
}

/// Moves the smaller of each two coordinates, by less than an ulp of the larger.
Case with_exact_direction(Case c, Precision precision) {
  for (std::size_t axis = 0; axis < c.dimension(); ++axis) {
    const std::size_t end = axis + c.dimension();
    const bool start_is_larger = std::abs(c[axis]) >= std::abs(c[end]);
    const double larger = c[start_is_larger ? axis : end];
    double& smaller = c[start_is_larger ? end : axis];
    if (smaller != larger) smaller = larger + rounded(smaller - larger, precision);
  }
  return c;
}

/// The power of two nearest 1 that brings `c` into `range`, if any does.
int exponent_to_fit(const Case& c, const Range& range) {
  const auto [least, greatest] = magnitudes_of(c);
  if (greatest == 0 || !std::isfinite(greatest)) return 0;
  if (greatest > range.max) {
    const int exponent = std::ilogb(range.max) - std::ilogb(greatest);
    return std::ldexp(greatest, exponent) > range.max ? exponent - 1 : exponent;
  }
  const int exponent = std::ilogb(range.min) - std::ilogb(least);
  return std::max(0, std::ldexp(least, exponent) < range.min ? exponent + 1 : exponent);
}

}  // namespace

std::span<const Family> families(Geometry geometry) {
  switch (geometry) {
    case Geometry::circle: return of_circles::families();
    case Geometry::sphere: return of_spheres::families();
  }
  return {};
}

const Family& family_named(std::string_view name, Geometry geometry) {
  std::string known;
  for (const Family& family : families(geometry)) {
    if (family.name == name) return family;
    known.append(known.empty() ? "" : ", ").append(family.name);
  }
  throw std::invalid_argument("no family is named '" + std::string(name) + "'; there are " + known);
}

std::optional<Case> make_case(const Family& family, std::uint64_t seed, std::uint64_t index,
                              const World& world) {
  Dice dice = dice_for(family.name, seed, index);
  for (int attempt = 0; attempt < attempts; ++attempt) {
    Case c = rounded(family.draft(dice, world), world.precision);
    if (world.exact_direction) c = with_exact_direction(c, world.precision);
    const std::optional<Case> fitted =
        scaled_exactly(c, world.range ? exponent_to_fit(c, *world.range) : 0, world.precision);
    if (fitted && belongs(*fitted, world)) return fitted;
  }
  return std::nullopt;
}

Case make_case(const Family& family, std::uint64_t seed, std::uint64_t index) {
  const std::optional<Case> c = make_case(family, seed, index, World{});
  if (!c) throw std::logic_error(std::string(family.name) + " drafts no valid case");
  return *c;
}

}  // namespace segcircle::cases
