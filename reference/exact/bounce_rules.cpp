#include "bounce_rules.hpp"

#include <algorithm>
#include <cmath>

#include "colliding.hpp"

namespace segcircle::fast_reference {
namespace {

using reference::Fraction;
using namespace reference::geometry;

/// Within `ulps` of max(|x|, |y|, |z|, `least`). What is that near to overflow may be infinite.
bool is_beside(const auto& point, const auto& exact, double least, double ulps = 4) {
  const double size =
      std::max({std::abs(exact.x), std::abs(exact.y), std::abs(exact.z), least, 0x1p-1022});
  const double ulp = std::ldexp(1, std::ilogb(std::min(size, 0x1p1023)) - 52);
  const auto in_ulps = [ulp](double value) {
    return std::isinf(value) ? std::copysign(0x1p1023 / ulp * 2, value) : value / ulp;
  };
  const auto off = [&](double a, double b) { return std::pow(in_ulps(a) - in_ulps(b), 2); };
  return off(point.x, exact.x) + off(point.y, exact.y) + off(point.z, exact.z) <= ulps * ulps;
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

std::string_view broken_bounce_rule(const reference::Encounter& before,
                                    const std::optional<space::MovingSphere>& rest) {
  if (problem_of(before) != Problem::none) return rest ? "invalid input has no bounce" : "";
  const auto motion = motion_of<Fraction>(before);
  const auto collision = collide(motion);
  if (rest.has_value() != (collision && collision->approaching)) {
    return "it bounces exactly when the impact is approaching";
  }
  if (!rest || !collision) return "";
  if (rest->radius != before.mover.radius) return "it keeps its radius";

  const InSpace::Point center = collision->rounded().center;
  const InSpace::Point end = collision->rounded_end();
  const double reach = before.mover.radius + before.target.radius;
  const double size = std::max({reach, std::abs(center.x), std::abs(center.y), std::abs(center.z)});
  if (!is_beside(rest->path.start, center, reach)) return "it starts beside the impact";
  // A rest of under 4,096 ulps on each axis may be cut short.
  const auto is_short = [&](const InSpace::Point& p) {
    return is_beside(p, center, reach, 0x1p14);
  };
  if (!is_beside(rest->path.end, end, size) && !(is_short(end) && is_short(rest->path.end))) {
    return "it goes on as mirrored";
  }

  const reference::Encounter after{*rest, before.target, before.is_wall};
  if (problem_of(after) != Problem::none) return "";
  const auto next = collide(motion_of<Fraction>(after));
  if (motion.relation().start == Side::outside) return next ? "from clear, it misses" : "";
  return next && next->approaching ? "from touching, it is not approaching" : "";
}

template std::string_view broken_bounce_rule(const Segment&, const Circle&,
                                             const std::optional<Segment>&);
template std::string_view broken_bounce_rule(const Ray&, const Circle&, const std::optional<Ray>&);
template std::string_view broken_bounce_rule(const space::Segment&, const space::Sphere&,
                                             const std::optional<space::Segment>&);
template std::string_view broken_bounce_rule(const space::Ray&, const space::Sphere&,
                                             const std::optional<space::Ray>&);

}  // namespace segcircle::fast_reference
