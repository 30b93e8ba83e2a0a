// The families of cases that the properties, the fuzzers, the audit and the benchmarks share.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "case.hpp"
#include "dice.hpp"

namespace segcircle::cases {

/// Goes up with any change to the cases that a seed gives.
inline constexpr int generator_version = 1;

/// Gives a case that is not yet rounded, or fitted to the world.
using Draft = Case (*)(Dice&, const World&);

struct Family {
  std::string_view name;
  std::string_view description;
  Draft draft;
  int edition = 1;  ///< Of the audit, that first had it.
  Geometry geometry{};
};

std::span<const Family> families(Geometry geometry = Geometry::circle);

/// Throws std::invalid_argument, naming the families, if there is none of this name.
const Family& family_named(std::string_view name, Geometry geometry = Geometry::circle);

/// The same case for the same arguments, on every platform. Nothing if the world's range is too
/// narrow to hold it.
std::optional<Case> make_case(const Family& family, std::uint64_t seed, std::uint64_t index,
                              const World& world);

/// A case in doubles of any size, which always exists.
Case make_case(const Family& family, std::uint64_t seed, std::uint64_t index);

}  // namespace segcircle::cases
