#include "trait.hpp"

#include <algorithm>
#include <cmath>

#include "answers/sketch.hpp"
#include "audit/judging/judge.hpp"

namespace segcircle::audit {
namespace {

/// From the start, or else from the origin.
bool is_small_and_far(const answers::Sketch& sketch) {
  const answers::Real far = 16 * sketch.reach();
  return sketch.distance_at(0) > far / 2 ||
         (length(sketch.origin) > far && (!sketch.has_axis || length(sketch.other) < far));
}

Trait trait_of(const Profile& p, double distance, bool is_far, const Options& options) {
  // Formulas go up to fourth powers of these lengths.
  const double limit = std::ldexp(1, cases::exponent_limit_of(options.precision) / 4 - 2);
  if (p.largest > limit) return Trait::overflow;
  if (p.shortest < 1 / limit) return Trait::underflow;
  if (p.length == 0) return Trait::zero_length;
  if (p.radius == 0) return Trait::zero_radius;
  // The squares of the case's own numbers are too coarse to show r² − distance².
  const double coarseness = cases::ulp_of(p.largest, options.precision) * p.largest;
  return is_far && 16 * p.radius < p.largest && p.gap * (p.radius + distance) < 16 * coarseness
             ? Trait::cancellation
             : Trait::plain;
}

/// As the exact gap for `approach`, but roughly.
answers::Real rough_gap_of_approach(const answers::Sketch& sketch, answers::Real clearance) {
  const answers::Xyz offset = sketch.offset_at(0), motion = sketch.motion();
  const answers::Real along = dot(offset, motion);
  const answers::Real rise = along == 0 ? 0 : along / std::max(length(offset), length(motion));
  return std::abs(std::max(clearance, rise));
}

/// The arc's size stands for the radius, and the first curve for the path.
Profile profile_of_arcs(const Case& c, const Options& options) {
  const answers::Bows bows(c);
  const auto unscaled = [&](answers::Real size) {
    return static_cast<double>(std::ldexp(size, -bows.exponent));
  };
  Profile p{};
  p.largest = cases::magnitudes_of(c).max;
  p.radius = p.start = unscaled(bows.second.size());
  p.length = std::min(unscaled(bows.first.size()), p.radius > 0 ? HUGE_VAL : 0);
  p.shortest = p.length > 0 ? std::min(p.length, p.radius) : std::max(p.largest, 1e-300);
  p.gap = answers::rough_gap_of_arcs(c);
  p.gap_in_squares = 2 * p.gap * p.radius;
  p.gap_ulps = p.gap / options.ulp_in(c);
  p.features = features_of(bows);
  p.trait = trait_of(p, p.radius, true, options);
  return p;
}

}  // namespace

Profile profile_of(const Case& c, const Options& options) {
  if (cases::has_arc(c.geometry())) return profile_of_arcs(c, options);
  using answers::Real;
  const answers::Sketch sketch(cases::as_pair(c));
  const auto unscaled = [&](Real value) { return static_cast<double>(value / sketch.scale); };
  const Real r = sketch.reach();
  const Real distance = sketch.distance_at(sketch.nearest_t());
  const Real start = sketch.distance_at(0);
  Real gap = std::abs(r - distance);
  const bool is_pressing = presses_on_its_target(c, options);
  if (must_enter(options.convention) && !is_pressing) gap = std::min(gap, std::abs(r - start));
  if (options.convention == Convention::approach && !is_pressing)
    gap = rough_gap_of_approach(sketch, distance - r);
  if (options.convention == Convention::outline && !c.is_ray())
    gap = std::min(gap, std::abs(r - std::max(start, sketch.distance_at(1))));

  Profile p{};
  p.largest = cases::magnitudes_of(c).max;
  p.radius = unscaled(r);
  p.length = unscaled(length(sketch.motion()));
  p.start = unscaled(start);
  p.shortest = HUGE_VAL;
  // A start on the axis is off it by rounding alone, which is no tiny length.
  const bool is_start_off = p.start > gross_ulps * options.ulp_in(c);
  for (const double size : {p.radius, p.length, is_start_off ? p.start : 0}) {
    if (size > 0) p.shortest = std::min(p.shortest, size);
  }
  p.gap = unscaled(gap);
  p.gap_in_squares = p.gap * unscaled(r + distance);
  p.gap_ulps = static_cast<double>(gap / sketch.scale / options.ulp_in(c));
  p.heads_away = dot(sketch.offset_at(0), sketch.motion()) > 0;
  p.lacks_its_axis = sketch.has_axis && length(sketch.other) == 0;
  p.features = features_of(c, sketch, options);
  p.trait = is_pressing ? Trait::resting
                        : trait_of(p, unscaled(distance), is_small_and_far(sketch), options);
  return p;
}

}  // namespace segcircle::audit
