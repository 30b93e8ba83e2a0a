#include "arc_numbers.hpp"

#include <algorithm>

#include "answers/arcs.hpp"
#include "answers/asking.hpp"
#include "segcircle/arc.hpp"

namespace segcircle::audit {
namespace {

/// The points of either curve at which the column would hold `got`.
std::vector<Point> places_that_give(const answers::Column& column, double got, const Point& exact,
                                    const Case& c) {
  const auto [start, end] = cases::segment_of(c);
  if (column.measure == answers::Measure::time)
    return {{std::lerp(start.x, end.x, got), std::lerp(start.y, end.y, got)}};
  const Point origin = column.axis == 0 ? Point{got, exact.y} : Point{exact.x, got};
  std::vector<Point> places;
  const auto add_those_on = [&](const auto& curve) {
    for (const double way : {-1, 1}) {
      const Ray ray{origin, column.axis == 0 ? Vector{0, way} : Vector{way, 0}};
      for (const Crossing& crossing : find_crossings(ray, curve)) places.push_back(crossing.point);
    }
  };
  if (c.geometry() == Geometry::arc_pair) add_those_on(cases::shape_at<Arc>(c, 0));
  cases::with_arcs(c, [&](const auto& /*first*/, const auto& second) { add_those_on(second); });
  return places;
}

double distance_from_both(const Point& place, const Case& c) {
  return cases::with_arcs(c, [&](const auto& first, const auto& second) {
    const Ray ray = cases::ray_of(c);
    return std::max(c.is_ray() ? find_nearest(ray, place).distance : clearance(first, place),
                    clearance(place, second));
  });
}

struct Miss {
  double length;
  bool is_the_other_crossing = false;
};

Miss miss_of(const GradedNumber& number, const answers::Answer& exact, const Case& c, double ulp) {
  const answers::Column& column = *number.column;
  if (!std::isfinite(number.got)) return {HUGE_VAL};
  const auto [start, end] = cases::segment_of(c);
  const double weight = column.measure == answers::Measure::time ? clearance(start, end) : 1;
  Miss least{std::abs(number.got - number.expected) * weight};
  if (column.needs.nearest || !exact.first || least.length <= ulp) return least;

  const space::Point first = exact.first->center,
                     second = exact.second ? exact.second->point : first;
  Point own{first.x, first.y}, other{second.x, second.y};
  if (column.needs.second) std::swap(own, other);
  for (const Point& place : places_that_give(column, number.got, own, c)) {
    Miss miss{distance_from_both(place, c), clearance(place, other) < clearance(place, own)};
    // The other crossing is as good, if a small move would take this one away.
    if (miss.is_the_other_crossing) {
      const double gap = answers::rough_gap_of_arcs(c);
      miss = {std::max(miss.length, gap), miss.length < gap / 1000};
    }
    least.is_the_other_crossing |= miss.is_the_other_crossing;
    if (miss.length < least.length) least.length = miss.length;
  }
  return least;
}

}  // namespace

fast_reference::Gap gap_of_arcs(double ulps, const Case& c, const Options& options) {
  if (ulps == 0) return {};
  const answers::Bows bows(c);
  const double ulp = options.ulp_in(c);
  return {ulps * ulp, ulps,
          static_cast<double>(ulps * std::ldexp(ulp, bows.exponent) / bows.second.size())};
}

NumbersVerdict judge_numbers_of_arcs(const Case& c, const Reply& reply, const Options& options) {
  NumbersVerdict verdict;
  const answers::Answer exact = answers::library_answer(c, answers::all_parts);
  const double ulp = options.ulp_in(c);
  for (const auto& [column, value] : reply.numbers) {
    const io::Value truth = column->value_of(exact);
    if (!std::holds_alternative<double>(truth)) continue;
    GradedNumber number{column,
                        cases::rounded(value, options.precision),
                        cases::rounded(std::get<double>(truth), options.precision),
                        0,
                        {}};
    number.error_ulps = error_in_ulps(number.got, number.expected, false, options.precision);
    const bool is_moot = number.got == number.expected || !std::isfinite(number.expected);
    const Miss miss = is_moot ? Miss{0} : miss_of(number, exact, c, ulp);
    number.gap = gap_of_arcs(miss.length / ulp, c, options);
    verdict.graded.push_back(number);
    if (!is_wrong_number(number.gap, options) ||
        (verdict.fault && number.gap.ulps <= verdict.fault->gap.ulps))
      continue;
    Slip slip = miss.is_the_other_crossing ? Slip::wrong_root : Slip::unknown;
    if (!std::isfinite(number.got)) slip = Slip::not_finite;
    verdict.fault = wrong_number(number.gap, {column, number.got, number.expected, slip});
  }
  return verdict;
}

}  // namespace segcircle::audit
