#include "bounce_rules.hpp"

#include <algorithm>
#include <cmath>

#include "casting.hpp"

namespace segcircle::twin {
namespace {

using reference::Fraction;
using namespace reference::geometry;

/// Within 4 ulps of max(|x|, |y|, |z|, `least`). What is that near to overflow may be infinite.
bool is_beside(const auto& point, const auto& exact, double least) {
  const double size =
      std::max({std::abs(exact.x), std::abs(exact.y), std::abs(exact.z), least, 0x1p-1022});
  const double ulp = std::ldexp(1, std::ilogb(std::min(size, 0x1p1023)) - 52);
  const auto in_ulps = [ulp](double value) {
    return std::isinf(value) ? std::copysign(0x1p1023 / ulp * 2, value) : value / ulp;
  };
  const auto off = [&](double a, double b) { return std::pow(in_ulps(a) - in_ulps(b), 2); };
  return off(point.x, exact.x) + off(point.y, exact.y) + off(point.z, exact.z) <= 4 * 4;
}

}  // namespace

template <class Path>
std::string_view broken_bounce_rule(const Path& path, const BallFor<Path>& ball,
                                    const std::optional<Path>& rest) {
  if (problem_of(path, ball) != Problem::none) {
    return rest ? "invalid input has no bounce" : "";
  }
  const auto before = scene_of<Fraction>(path, ball);
  const bool from_inside = before.side_at(Fraction(0)) == Side::inside;
  const auto report = report_of(before, from_inside ? StartInside::exit : StartInside::ignore);
  if (report.has_value() != rest.has_value()) return "it bounces exactly when the cast hits";
  if (!report || !rest) return "";

  Meeting meeting(before, report->root);
  const InSpace::Hit hit = meeting.hit();
  const auto [start, onward] = reference::lifted(*rest);
  if (!is_beside(start, hit.point, ball.radius)) return "it starts beside the hit";
  const bool is_mirrored = before.is_ray ? is_beside(onward, hit.reflected, 0)
                                         : is_beside(onward, meeting.mirrored_end(), ball.radius);
  if (!is_mirrored) return "it goes on as mirrored";
  if (ball.radius == 0 || problem_of(*rest, ball) != Problem::none) return "";

  const auto after = scene_of<Fraction>(*rest, ball);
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
template std::string_view broken_bounce_rule(const space::Segment&, const space::Sphere&,
                                             const std::optional<space::Segment>&);
template std::string_view broken_bounce_rule(const space::Ray&, const space::Sphere&,
                                             const std::optional<space::Ray>&);

}  // namespace segcircle::twin
