#include "judge.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "answers/columns.hpp"

namespace segcircle::audit {
namespace {

Severity severity_of(const fast_reference::Gap& gap, double radius) {
  if (gap.ulps > gross_ulps) return Severity::gross;
  return radius == 0 || gap.radii >= 0.5 ? Severity::below_resolution : Severity::rounding;
}

/// All lie within 12 bits of the largest, so their products are exact in floats, and at a size
/// where fourth powers fit.
bool has_short_numbers(const Case& c, Precision precision) {
  const int exponent = std::ilogb(cases::magnitudes_of(c).max);
  const int limit = cases::exponent_limit_of(precision) / 4 - 12;
  return exponent >= -limit && exponent <= limit && std::ranges::all_of(c, [&](double number) {
           return std::fmod(number, std::ldexp(1, exponent - 11)) == 0;
         });
}

/// Its unit vector would round.
bool has_a_slanted_axis(const Case& c) {
  if (!cases::has_axis(c.geometry())) return false;
  const std::size_t n = c.dimension(), end = c.size() - 1 - n, start = end - n;
  int differing = 0;
  for (std::size_t axis = 0; axis < n; ++axis)
    differing += c[start + axis] != c[end + axis] ? 1 : 0;
  return differing > 1;
}

}  // namespace

Relation truth_of(const Case& c) {
  return cases::with_shapes(
      c, [](const auto&... shapes) { return fast_reference::classify(shapes...); });
}

bool presses_on_its_target(const Case& c, const Options& options) {
  if (options.edition < 2 || !cases::is_impact(c.geometry())) return false;
  if (!has_short_numbers(c, options.precision) || has_a_slanted_axis(c)) return false;
  const Relation truth = truth_of(c);
  return truth.start == Side::on && truth.contact == Contact::overlap;
}

bool hits_under(Convention convention, const Relation& relation) {
  if (convention == Convention::open_disk) return relation.contact == Contact::overlap;
  if (convention == Convention::outline) return relation.crossings > 0;
  if (must_enter(convention) && relation.start == Side::inside) return false;
  // From the outline, a path heads inward exactly if it overlaps.
  if (convention == Convention::cast && relation.start == Side::on) {
    return relation.contact == Contact::overlap;
  }
  return answers::is_hit(relation);
}

fast_reference::Gap gap_of(const Case& c, const Options& options) {
  const fast_reference::Gaps gaps = cases::with_shapes(c, [&](const auto&... shapes) {
    return fast_reference::measure_gaps(shapes..., options.ulp_in(c));
  });
  fast_reference::Gap upper = gaps.nearest;
  if (must_enter(options.convention) && !presses_on_its_target(c, options)) upper = gaps.start;
  if (options.convention == Convention::outline && !c.is_ray()) upper = gaps.farther_end;
  // In ulps a gap can underflow; as a length it can also overflow.
  return std::pair(upper.ulps, upper.radii) < std::pair(gaps.nearest.ulps, gaps.nearest.radii)
             ? upper
             : gaps.nearest;
}

std::string_view name_of(Kind kind) {
  constexpr std::array<std::string_view, 6> names{"false_hit", "false_miss", "crashed",
                                                  "timed_out", "error",      "wrong_number"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(Severity severity) {
  constexpr std::array<std::string_view, 3> names{"rounding", "below_resolution", "gross"};
  return names.at(static_cast<std::size_t>(severity));
}

std::optional<Fault> judge(const Case& c, const Relation& truth, const Reply& reply,
                           const Options& options) {
  if (reply.status == Status::crashed) return Fault{Kind::crashed};
  if (reply.status == Status::timed_out) return Fault{Kind::timed_out};
  if (reply.status == Status::error) return Fault{Kind::error};
  const bool hit = reply.status == Status::hit;
  if (!reply.is_verdict() || hit == hits_under(options.convention, truth)) return std::nullopt;
  const fast_reference::Gap gap = gap_of(c, options);
  if (!hit && presses_on_its_target(c, options))
    return Fault{.kind = Kind::false_miss, .gap = gap, .falls_through = true};
  // The first edition rounded a ray's direction, as the engine may.
  if (options.edition < 2 && c.is_ray() && gap.ulps <= gross_ulps &&
      !cases::has_exact_direction(c, options.precision))
    return std::nullopt;
  return Fault{hit ? Kind::false_hit : Kind::false_miss, gap, severity_of(gap, cases::reach_of(c))};
}

bool is_allowed(const Fault& fault, const Options& options) {
  // A gap too small for a double is still more than none.
  const auto is_within = [&](double gap, std::optional<double> limit) {
    return limit && gap <= *limit && (*limit > 0 || fault.gap.radii == 0);
  };
  return fault.is_wrong_verdict() &&
         ((is_within(fault.gap.ulps, options.allow_ulps) && !fault.falls_through) ||
          is_within(fault.gap.length, options.tolerance));
}

}  // namespace segcircle::audit
