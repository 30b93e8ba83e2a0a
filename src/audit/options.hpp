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
#include "cases/room.hpp"

namespace segcircle::audit {

using cases::Case;
using cases::Geometry;
using cases::Precision;

/// What an engine's `1` means.
enum class Convention { disk, open_disk, outline, entry, ray, cast, approach };

inline constexpr std::array<std::string_view, 7> convention_names{
    "disk", "open_disk", "outline", "entry", "ray", "cast", "approach"};

/// Whether a start strictly inside the circle is a miss.
inline bool must_enter(Convention convention) {
  return convention == Convention::entry || convention == Convention::cast;
}

inline Convention default_convention(Geometry geometry) {
  if (cases::has_arc(geometry)) return Convention::outline;
  return geometry == Geometry::room ? Convention::approach : Convention::disk;
}

/// An impact has no outline of its own to cross, and no mover goes on for ever. An arc has no
/// inside.
inline bool suits(Convention convention, Geometry geometry) {
  if (convention == Convention::approach) return cases::is_impact(geometry);
  if (convention == Convention::ray) return cases::takes_rays(geometry);
  if (convention == Convention::outline) return !cases::is_impact(geometry);
  return cases::has_solid_target(geometry);
}

inline Precision other_than(Precision precision) {
  return precision == Precision::f32 ? Precision::f64 : Precision::f32;
}

inline std::string_view name_of(Convention convention) {
  return convention_names.at(static_cast<std::size_t>(convention));
}

inline std::string_view name_of(cases::Response response) {
  return cases::response_names.at(static_cast<std::size_t>(response));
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

/// Goes up when a release adds a family, or judges more strictly. Against a baseline, an audit
/// keeps to the baseline's edition, so that an engine which has not changed still passes.
/// docs/formats.md says what each edition added.
inline constexpr int latest_edition = 2;

struct Options {
  int edition = latest_edition;
  Geometry geometry = Geometry::circle;
  bool names_geometry = false;  ///< It is from `--geometry`, and not the default.
  Convention convention = Convention::disk;
  cases::Response response = cases::Response::slide;  ///< In a room.
  Precision precision = Precision::f64;
  std::optional<cases::Range> range, radii;
  std::uint64_t seed = 1;
  std::uint64_t count = 2000;
  std::vector<std::string> families;  ///< Empty if the cases come from `file`.
  bool names_families = false;        ///< They are from `--family`, and not the default.
  std::string file;
  bool file_has_answers = false;
  bool file_needs_an_engine = false;  ///< It is given as `--cases`, and none is named.
  std::optional<double> allow_ulps, allow_number_ulps, tolerance;
  double timeout = 10;
  unsigned jobs = 1;
  bool ignores_numbers = false;  ///< They are graded, but fail nothing.

  [[nodiscard]] bool asks_rays() const { return convention == Convention::ray; }
  [[nodiscard]] cases::World world() const { return {precision, range, asks_rays(), radii}; }
  [[nodiscard]] double ulp_in(const Case& c) const {
    return cases::ulp_of(cases::magnitudes_of(c).max, precision);
  }
};

}  // namespace segcircle::audit
