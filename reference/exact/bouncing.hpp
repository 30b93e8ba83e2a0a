// Of the many rests that bounce_rules.hpp allows, the one that the library picks, so that
// `reference::bounce_off` has its bits. This pins the choice; only the rules show that it is right.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "casting.hpp"
#include "segcircle/reference.hpp"

namespace segcircle::reference::geometry {

inline double stepped(double value, double way, double floor) {
  if (way == 0 || std::isinf(value)) return value;
  const int exponent = std::max(std::ilogb(std::max(std::abs(value), floor)), -1022);
  return value + std::copysign(std::ldexp(1, exponent - 52), way);
}

inline double toward(double center, double value, double radius) {
  const double moved = stepped(value, center - value, radius);
  return (value < center ? std::min(moved, center) : std::max(moved, center)) + 0.0;
}

template <class Q, class Path>
std::optional<Path> bounce(const Path& path, const Circle& circle) {
  const Scene<Q> scene = scene_of<Q>(path, circle);
  const bool from_inside = scene.side_at(Q(0)) == Side::inside;
  const auto report = report_of(scene, from_inside ? StartInside::exit : StartInside::ignore);
  if (!report) return std::nullopt;
  Meeting meeting(scene, report->root);
  const Hit hit = meeting.hit();
  const double r = circle.radius;
  const Point far = scene.is_ray ? Point{hit.reflected.x, hit.reflected.y} : meeting.mirrored_end();
  if (from_inside) {
    const auto inward = [&](const Point& point) {
      return Point{toward(circle.center.x, point.x, r), toward(circle.center.y, point.y, r)};
    };
    const Segment dot{far, far};
    const bool stays = scene.is_ray || (validate(dot, circle) == Problem::none &&
                                        scene_of<Q>(dot, circle).side_at(Q(0)) == Side::inside);
    const Point end = stays ? far : inward(far);
    return Path{inward(hit.point), {end.x, end.y}};
  }
  const Point origin{stepped(hit.point.x, hit.normal.x, r), stepped(hit.point.y, hit.normal.y, r)};
  const Path rest{origin, {far.x, far.y}};
  if (validate(rest, circle) != Problem::none ||
      scene_of<Q>(rest, circle).contact() == Contact::apart)
    return rest;
  const double floor = scene.is_ray ? 0 : r;
  return Path{origin, {stepped(far.x, hit.normal.x, floor), stepped(far.y, hit.normal.y, floor)}};
}

}  // namespace segcircle::reference::geometry
