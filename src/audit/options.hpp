// What an audit asks, and what it forgives.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cases/case.hpp"

namespace segcircle::audit {

using cases::Case;
using cases::Geometry;
using cases::Precision;

/// What an engine's `1` means.
enum class Convention { disk, open_disk, outline, entry, ray, cast };

inline constexpr std::array<std::string_view, 6> convention_names{"disk",  "open_disk", "outline",
                                                                  "entry", "ray",       "cast"};

/// Whether a start strictly inside the circle is a miss.
inline bool must_enter(Convention convention) {
  return convention == Convention::entry || convention == Convention::cast;
}

/// An impact has no outline of its own to cross, and no mover goes on for ever.
inline bool suits(Convention convention, Geometry geometry) {
  return !cases::is_impact(geometry) ||
         (convention != Convention::outline && convention != Convention::ray);
}

inline Precision other_than(Precision precision) {
  return precision == Precision::f32 ? Precision::f64 : Precision::f32;
}

inline std::string_view name_of(Convention convention) {
  return convention_names.at(static_cast<std::size_t>(convention));
}

inline std::string_view name_of(Precision precision) {
  return precision == Precision::f32 ? "f32" : "f64";
}

/// Whether `range` holds any number of that precision. If not, only cases of zeros lie in it.
inline bool holds_numbers(const std::optional<cases::Range>& range, Precision precision) {
  using Float = std::numeric_limits<float>;
  return !range || precision == Precision::f64 ||
         (range->min <= Float::max() && range->max >= Float::denorm_min());
}

/// Which changes of options would leave an audit some of its cases, and no unreadable row.
struct Leeway {
  bool other_path = false;  ///< Rays for segments, or segments for rays.
  bool other_precision = false;
};

struct Options {
  Geometry geometry = Geometry::circle;
  Convention convention = Convention::disk;
  Precision precision = Precision::f64;
  std::optional<cases::Range> range, radii;
  std::uint64_t seed = 1;
  std::uint64_t count = 2000;
  std::vector<std::string> families;  ///< Empty if the cases come from `file`.
  std::string file;
  bool file_has_answers = false;
  std::optional<double> allow_ulps, allow_number_ulps, tolerance;
  double timeout = 10;
  unsigned jobs = 1;
  bool grades_numbers = true;

  [[nodiscard]] cases::World world() const {
    return {precision, range, convention == Convention::ray, radii};
  }
  [[nodiscard]] cases::Reading reading() const {
    return {convention == Convention::ray, precision};
  }
  [[nodiscard]] double ulp_in(const Case& c) const {
    return cases::ulp_of(cases::magnitudes_of(c).max, precision);
  }
};

}  // namespace segcircle::audit
