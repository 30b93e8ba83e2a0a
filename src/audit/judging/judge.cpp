#include "judge.hpp"

#include <array>

#include "answers/columns.hpp"

namespace segcircle::audit {
namespace {

Severity severity_of(const twin::Gap& gap, double radius) {
  if (gap.ulps > gross_ulps) return Severity::gross;
  return radius == 0 || gap.radii >= 0.5 ? Severity::below_resolution : Severity::rounding;
}

}  // namespace

Relation truth_of(const Case& c, const Options& options) {
  return cases::with_shapes(c, options.reading(),
                            [](const auto&... shapes) { return twin::classify(shapes...); });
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

twin::Gap gap_of(const Case& c, const Options& options) {
  const twin::Gaps gaps = cases::with_shapes(c, options.reading(), [&](const auto&... shapes) {
    return twin::measure_gaps(shapes..., options.ulp_in(c));
  });
  twin::Gap upper = gaps.nearest;
  if (must_enter(options.convention)) upper = gaps.start;
  if (options.convention == Convention::outline) upper = gaps.farther_end;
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
  const twin::Gap gap = gap_of(c, options);
  return Fault{hit ? Kind::false_hit : Kind::false_miss, gap, severity_of(gap, cases::reach_of(c))};
}

bool is_allowed(const Fault& fault, const Options& options) {
  // A gap too small for a double is still more than none.
  const auto is_within = [&](double gap, std::optional<double> limit) {
    return limit && gap <= *limit && (*limit > 0 || fault.gap.radii == 0);
  };
  return fault.is_wrong_verdict() && (is_within(fault.gap.ulps, options.allow_ulps) ||
                                      is_within(fault.gap.length, options.tolerance));
}

}  // namespace segcircle::audit
