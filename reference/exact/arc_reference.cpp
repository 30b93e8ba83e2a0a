#include "segcircle/arc_reference.hpp"

#include <array>
#include <cmath>
#include <cstring>

#include "meeting_curves.hpp"
#include "parting_curves.hpp"

namespace segcircle::reference::arcs {
namespace {

bool is_finite(const FlatShape& shape) {
  const auto check = [](const auto& each) {
    std::array<double, sizeof each / sizeof(double)> numbers{};
    std::memcpy(numbers.data(), &each, sizeof each);
    return std::all_of(numbers.begin(), numbers.end(), [](double x) { return std::isfinite(x); });
  };
  return std::visit(check, shape);
}

double thickness_of(const FlatShape& shape) {
  if (const auto* circle = std::get_if<Circle>(&shape)) return circle->radius;
  const auto* wall = std::get_if<Wall>(&shape);
  return wall != nullptr ? wall->radius : 0;
}

bool doubles_back(const FlatShape& shape) {
  const auto* arc = std::get_if<Arc>(&shape);
  if (arc == nullptr) return false;
  const Curve curve = curve_of(*arc);
  return curve.turn == 0 && !curve.holds({xy_of(arc->middle)});
}

bool has_a_t(const FlatShape& shape) {
  return std::holds_alternative<Segment>(shape) || std::holds_alternative<Ray>(shape) ||
         std::holds_alternative<detail::RayThrough<Point>>(shape);
}

/// For a clearance, a circle is its centre.
Curve axis_of(const FlatShape& shape) {
  const auto* circle = std::get_if<Circle>(&shape);
  return circle != nullptr ? curve_of(circle->center) : curve_of(shape);
}

/// The least of these is the clearance.
std::vector<RootSum> clearances_of(const FlatShape& a, const FlatShape& b) {
  const Curve one = axis_of(a), other = axis_of(b);
  std::vector<RootSum> all{RootSum(Fraction(0))};
  if (!shared_by(one, other).exists()) all = distances_between(one, other);
  for (RootSum& each : all)
    each = each - RootSum(Fraction(thickness_of(a)) + Fraction(thickness_of(b)));
  return all;
}

double least_of(const std::vector<RootSum>& all, const Fraction& unit) {
  double least = HUGE_VAL;
  for (const RootSum& each : all)
    least = std::min(least, ((Fraction(1) / unit) * each).nearest_double());
  return least;
}

Spot nearest_spot(const Curve& curve, const Xy& p) {
  if (curve.turn == 0 && curve.holds({curve.foot_of(p)})) return {curve.foot_of(p)};
  if (const Xy way = p - curve.center; curve.turn != 0 && !(way == Xy{})) {
    Spot foot{curve.center, way, curve.squared_radius / norm(way)};
    if (curve.holds(foot)) return foot;
  }
  return {norm(curve.end - p) < norm(curve.start - p) ? curve.end : curve.start};
}

}  // namespace

Problem validate(const FlatShape& a, const FlatShape& b) {
  if (!is_finite(a) || !is_finite(b)) return Problem::not_finite;
  if (thickness_of(a) < 0 || thickness_of(b) < 0) return Problem::negative_radius;
  return doubles_back(a) || doubles_back(b) ? Problem::middle_beyond_end : Problem::none;
}

bool intersects(const FlatShape& a, const FlatShape& b) {
  return validate(a, b) == Problem::none && shared_by(curve_of(a), curve_of(b)).exists();
}

ArcCrossings find_crossings(const FlatShape& a, const FlatShape& b) {
  if (validate(a, b) != Problem::none) return {};
  const auto [spots, overlaps] = shared_by(curve_of(a), curve_of(b));
  const Curve path = curve_of(has_a_t(a) ? a : b);
  const auto crossing_at = [&](const Spot& spot) -> Crossing {
    if (!has_a_t(a) && !has_a_t(b)) return {NAN, spot.rounded()};
    if (path.is_point()) return {0, spot.rounded()};
    const Xy per_length = (Fraction(1) / norm(path.chord())) * path.chord();
    return {spot.along(path.start, per_length).nearest_double(), spot.rounded()};
  };
  ArcCrossings crossings;
  if (spots.size() == 1) crossings = ArcCrossings(crossing_at(spots[0]));
  if (spots.size() == 2) crossings = ArcCrossings(crossing_at(spots[0]), crossing_at(spots[1]));
  crossings.overlaps = overlaps;
  return crossings;
}

ArcNearest find_nearest(const FlatShape& arc, Point point) {
  if (validate(arc, point) != Problem::none) return {{NAN, NAN}, NAN};
  return {nearest_spot(curve_of(arc), xy_of(point)).rounded(), clearance(arc, point)};
}

double clearance(const FlatShape& a, const FlatShape& b) {
  if (validate(a, b) != Problem::none) return NAN;
  return least_of(clearances_of(a, b), Fraction(1));
}

bool is_within(const FlatShape& a, const FlatShape& b, double distance) {
  if (validate(a, b) != Problem::none || !std::isfinite(distance)) return false;
  const std::vector<RootSum> all = clearances_of(a, b);
  return std::any_of(all.begin(), all.end(), [distance](const RootSum& each) {
    return (each - RootSum(Fraction(distance))).sign() <= 0;
  });
}

double gap_between(const FlatShape& a, const FlatShape& b, double unit) {
  const Curve one = curve_of(a), other = curve_of(b);
  if (shared_by(one, other).exists()) return depth_of_crossing(one, other, Fraction(unit));
  return least_of(distances_between(one, other), Fraction(unit));
}

}  // namespace segcircle::reference::arcs
