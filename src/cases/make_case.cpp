// From a family's draft to a case that belongs to the world.
#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>

#include "catalogue.hpp"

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

/// The power of two nearest 1 that brings `sizes` into `range`, if any does.
int exponent_to_fit(const Range& sizes, const Range& range) {
  const auto [least, greatest] = sizes;
  if (greatest == 0 || !std::isfinite(greatest) || range.max == 0) return 0;
  if (greatest > range.max) {
    const int exponent = std::ilogb(range.max) - std::ilogb(greatest);
    return std::ldexp(greatest, exponent) > range.max ? exponent - 1 : exponent;
  }
  if (least == 0 || least >= range.min) return 0;
  const int exponent = std::ilogb(range.min) - std::ilogb(least);
  return std::max(0, std::ldexp(least, exponent) < range.min ? exponent + 1 : exponent);
}

Range radii_in(const Case& c) {
  const std::vector<std::size_t> radii = radii_of(c.geometry());
  const auto [least, greatest] = std::minmax(c[radii.front()], c[radii.back()]);
  return {least, greatest};
}

int exponent_to_fit(const Case& c, const World& world) {
  if (!world.radii) return world.range ? exponent_to_fit(magnitudes_of(c), *world.range) : 0;
  const int first = exponent_to_fit(radii_in(c), *world.radii);
  if (!world.range) return first;
  return first + exponent_to_fit(magnitudes_of(scaled(bare(c), first)), *world.range);
}

/// For where no power of two will do: scaled by any factor, and with each radius then clamped.
Case with_radii_forced(Case c, const World& world, const Range& radii) {
  if (world.range) c = scaled(c, exponent_to_fit(magnitudes_of(bare(c)), *world.range));
  const double largest = radii_in(c).max;
  const double wanted = std::clamp(largest, radii.min, radii.max);
  if (largest > 0 && wanted > 0 && wanted != largest) {
    for (double& number : c) number = number / largest * wanted;
  }
  for (const std::size_t i : radii_of(c.geometry())) c[i] = std::clamp(c[i], radii.min, radii.max);
  return rounded(c, world.precision);
}

}  // namespace

std::span<const Family> families(Geometry geometry) { return catalogue_of(geometry).families; }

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
    if (world.radii && attempt >= attempts / 4) c = with_radii_forced(c, world, *world.radii);
    if (world.exact_direction) c = with_exact_direction(c, world.precision);
    const std::optional<Case> fitted =
        scaled_exactly(c, exponent_to_fit(c, world), world.precision);
    if (fitted && belongs(*fitted, world)) return fitted->as_ray(world.exact_direction);
  }
  return std::nullopt;
}

Case make_case(const Family& family, std::uint64_t seed, std::uint64_t index) {
  const std::optional<Case> c = make_case(family, seed, index, World{});
  if (!c) throw std::logic_error(std::string(family.name) + " drafts no valid case");
  return *c;
}

}  // namespace segcircle::cases
