#include "bounce_rules.hpp"

#include <algorithm>
#include <cmath>

#include "casting.hpp"
#include "segcircle/reference.hpp"

namespace segcircle::twin {
namespace {

using reference::Fraction;
using namespace reference::geometry;

/// Within 4 ulps of max(|x|, |y|, `least`). What is that near to overflow may be infinite.
bool is_beside(const Point& point, const Point& exact, double least) {
  const double size = std::max({std::abs(exact.x), std::abs(exact.y), least, 0x1p-1022});
  const double ulp = std::ldexp(1, std::ilogb(std::min(size, 0x1p1023)) - 52);
  const auto in_ulps = [ulp](double value) {
    return std::isinf(value) ? std::copysign(0x1p1023 / ulp * 2, value) : value / ulp;
  };
  return std::hypot(in_ulps(point.x) - in_ulps(exact.x), in_ulps(point.y) - in_ulps(exact.y)) <= 4;
}

}  // namespace

template <class Path>
std::string_view broken_bounce_rule(const Path& path, const Circle& circle,
                                    const std::optional<Path>& rest) {
  if (reference::validate(path, circle) != Problem::none) {
    return rest ? "invalid input has no bounce" : "";
  }
  const auto before = scene_of<Fraction>(path, circle);
  const bool from_inside = before.side_at(Fraction(0)) == Side::inside;
  const auto report = report_of(before, from_inside ? StartInside::exit : StartInside::ignore);
  if (report.has_value() != rest.has_value()) return "it bounces exactly when the cast hits";
  if (!report || !rest) return "";

  Meeting meeting(before, report->root);
  const Hit hit = meeting.hit();
  const auto& [start, onward] = *rest;
  if (!is_beside(start, hit.point, circle.radius)) return "it starts beside the hit";
  const bool is_mirrored =
      before.is_ray ? is_beside({onward.x, onward.y}, {hit.reflected.x, hit.reflected.y}, 0)
                    : is_beside({onward.x, onward.y}, meeting.mirrored_end(), circle.radius);
  if (!is_mirrored) return "it goes on as mirrored";
  if (circle.radius == 0 || reference::validate(*rest, circle) != Problem::none) return "";

  const auto after = scene_of<Fraction>(*rest, circle);
  if (!from_inside) return after.contact() == Contact::apart ? "" : "from outside, it misses";
  if (after.side_at(Fraction(0)) != Side::inside) return "from inside, it starts inside";
  const Fraction end(1);
  const bool gains = after.is_ray || after.side_at(end) == Side::inside ||
                     after.squared_distance_at(end) < before.squared_distance_at(end);
  return gains ? "" : "from inside, its end is inside or has come nearer";
}

template std::string_view broken_bounce_rule(const Segment&, const Circle&,
                                             const std::optional<Segment>&);
template std::string_view broken_bounce_rule(const Ray&, const Circle&, const std::optional<Ray>&);

}  // namespace segcircle::twin
