#include "judge.hpp"

#include <array>

#include "io/columns.hpp"

namespace segcircle::audit {
namespace {

Severity severity_of(const twin::Gap& gap, double radius) {
  if (gap.ulps > gross_ulps) return Severity::gross;
  return radius == 0 || gap.radii >= 0.5 ? Severity::below_resolution : Severity::rounding;
}

}  // namespace

Ray ray_of(const Case& c, Precision precision) {
  const auto [origin, direction] = cases::ray_of(c);
  return {origin, {cases::rounded(direction.x, precision), cases::rounded(direction.y, precision)}};
}

Relation truth_of(const Case& c, const Options& options) {
  return with_path(c, options, [](const auto& path, const Circle& circle) {
    return twin::classify(path, circle);
  });
}

bool hits_under(Convention convention, const Relation& relation) {
  if (convention == Convention::open_disk) return relation.contact == Contact::overlap;
  if (convention == Convention::outline) return relation.crossings > 0;
  if (must_enter(convention) && relation.start == Side::inside) return false;
  // From the outline, a path heads inward exactly if it overlaps.
  if (convention == Convention::cast && relation.start == Side::on) {
    return relation.contact == Contact::overlap;
  }
  return io::is_hit(relation);
}

twin::Gap gap_of(const Case& c, const Options& options) {
  const double ulp = cases::ulp_of(cases::magnitudes_of(c).max, options.precision);
  const twin::Gaps gaps = with_path(c, options, [ulp](const auto& path, const Circle& circle) {
    return twin::measure_gaps(path, circle, ulp);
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
  constexpr std::array<std::string_view, 5> names{"false_hit", "false_miss", "crashed", "timed_out",
                                                  "error"};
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
  return Fault{hit ? Kind::false_hit : Kind::false_miss, gap, severity_of(gap, c[6])};
}

}  // namespace segcircle::audit
