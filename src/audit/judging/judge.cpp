#include "judge.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "answers/asking.hpp"
#include "arc_numbers.hpp"
#include "segcircle/arc.hpp"
#include "segcircle/arc_reference.hpp"

namespace segcircle::audit {
namespace {

Severity severity_of(const fast_reference::Gap& gap, const Case& c) {
  if (gap.ulps > gross_ulps) return Severity::gross;
  const bool is_a_point = !cases::has_arc(c.geometry()) && cases::reach_of(c) == 0;
  return is_a_point || gap.radii >= 0.5 ? Severity::below_resolution : Severity::rounding;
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

Relation relation_of(const Case& c) {
  return cases::with_shapes(
      c, [](const auto&... shapes) { return fast_reference::classify(shapes...); });
}

/// Only a tie or a start inside needs the impact itself.
bool approaches(const Case& c, const Relation& relation, answers::Asking* ask) {
  if (!cases::is_impact(c.geometry()) || relation.contact == Contact::apart) return false;
  if (relation.contact == Contact::overlap && relation.start != Side::inside) return true;
  const std::optional<space::Impact> impact = ask(c, {.first = true}).first;
  return impact && impact->approaching;
}

Truth truth_in_room(bool approaches_a_wall) {
  return {{approaches_a_wall ? Contact::overlap : Contact::apart, Side::outside, Side::outside, 0},
          approaches_a_wall};
}

/// A shared stretch counts as a crossing here.
Truth truth_of_arcs(bool meet) {
  return {{meet ? Contact::overlap : Contact::apart, Side::outside, Side::outside, meet ? 1 : 0}};
}

using fast_reference::Gap;

/// In ulps a gap can underflow; as a length it can also overflow.
std::pair<double, double> size_of(const Gap& gap) { return {gap.ulps, gap.radii}; }

fast_reference::Gaps gaps_of(const Case& c, double ulp) {
  return cases::with_shapes(
      c, [ulp](const auto&... shapes) { return fast_reference::measure_gaps(shapes..., ulp); });
}

/// A hit needs both to reach and to head in. To undo either makes it a miss, but a miss must gain
/// all that it lacks.
Gap gap_of_approach(const Case& c, const Truth& truth, double ulp) {
  const fast_reference::Gaps gaps = gaps_of(c, ulp);
  if (truth.approaches) return std::ranges::min(gaps.nearest, gaps.heading, {}, size_of);
  return std::ranges::max(truth.contact == Contact::apart ? gaps.nearest : Gap{},
                          gaps.heads_in ? Gap{} : gaps.heading, {}, size_of);
}

/// A hit must be undone at every wall, and a miss at any one.
Gap gap_in_room(const Case& room, double ulp) {
  std::vector<Gap> of_hits, of_misses;
  for (const Case& wall : cases::wall_cases_of(room)) {
    const Truth truth = truth_of(wall, Convention::approach);
    (truth.approaches ? of_hits : of_misses).push_back(gap_of_approach(wall, truth, ulp));
  }
  return of_hits.empty() ? std::ranges::min(of_misses, {}, size_of)
                         : std::ranges::max(of_hits, {}, size_of);
}

}  // namespace

Truth truth_of(const Case& c, Convention convention) {
  if (cases::has_arc(c.geometry()))
    return truth_of_arcs(cases::with_curves(c, reference::arcs::intersects));
  if (c.geometry() == Geometry::room) {
    return truth_in_room(std::ranges::any_of(cases::wall_cases_of(c), [](const Case& wall) {
      return approaches(wall, relation_of(wall), answers::fast_reference_answer);
    }));
  }
  const Relation relation = relation_of(c);
  return {relation, approaches(c, relation,
                               convention == Convention::approach ? answers::fast_reference_answer
                                                                  : answers::library_answer)};
}

Truth library_truth_of(const Case& c) {
  if (cases::has_arc(c.geometry()))
    return truth_of_arcs(
        cases::with_curves(c, [](const auto&... shapes) { return intersects(shapes...); }));
  const answers::Answer answer = answers::library_answer(c, {});
  if (c.geometry() == Geometry::room) return truth_in_room(answer.first.has_value());
  return {answer.relation, approaches(c, answer.relation, answers::library_answer)};
}

bool presses_on_its_target(const Case& c, const Options& options) {
  if (options.edition < 2 || !cases::is_impact(c.geometry())) return false;
  if (!has_short_numbers(c, options.precision)) return false;
  const auto presses = [](const Case& pair) {
    if (has_a_slanted_axis(pair)) return false;
    const Relation relation = relation_of(pair);
    return relation.start == Side::on && relation.contact == Contact::overlap;
  };
  return c.geometry() == Geometry::room ? std::ranges::any_of(cases::wall_cases_of(c), presses)
                                        : presses(c);
}

bool hits_under(Convention convention, const Truth& truth) {
  if (convention == Convention::approach) return truth.approaches;
  if (convention == Convention::open_disk) return truth.contact == Contact::overlap;
  if (convention == Convention::outline) return truth.crossings > 0;
  if (must_enter(convention) && truth.start == Side::inside) return false;
  // From the outline, a path heads inward exactly if it overlaps.
  if (convention == Convention::cast && truth.start == Side::on) {
    return truth.contact == Contact::overlap;
  }
  return answers::is_hit(truth);
}

Gap gap_of(const Case& c, const Options& options) {
  const double ulp = options.ulp_in(c);
  if (c.geometry() == Geometry::room) return gap_in_room(c, ulp);
  if (cases::has_arc(c.geometry())) {
    const auto measure = [ulp](const auto&... shapes) {
      return reference::arcs::gap_between(shapes..., ulp);
    };
    return gap_of_arcs(cases::with_curves(c, measure), c, options);
  }
  if (options.convention == Convention::approach && !presses_on_its_target(c, options))
    return gap_of_approach(c, truth_of(c, options.convention), ulp);
  const fast_reference::Gaps gaps = gaps_of(c, ulp);
  Gap upper = gaps.nearest;
  if (must_enter(options.convention) && !presses_on_its_target(c, options)) upper = gaps.start;
  if (options.convention == Convention::outline && !c.is_ray()) upper = gaps.farther_end;
  return std::ranges::min(gaps.nearest, upper, {}, size_of);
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

std::optional<Fault> judge(const Case& c, const Truth& truth, const Reply& reply,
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
  return Fault{hit ? Kind::false_hit : Kind::false_miss, gap, severity_of(gap, c)};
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
