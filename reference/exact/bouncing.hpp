// Of the many rests that bounce_rules.hpp allows, the one that the library picks, so that
// `reference::bounce_off` has its bits. This pins the choice; only the rules show that it is right.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "casting.hpp"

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
std::optional<Path> bounce(const Path& path, const InSpace::Ball& ball) {
  using Place = InSpace::Point;
  const Scene<Q> scene = scene_of<Q>(path, ball);
  const bool from_inside = scene.side_at(Q(0)) == Side::inside;
  const auto report = report_of(scene, from_inside ? StartInside::exit : StartInside::ignore);
  if (!report) return std::nullopt;
  Meeting meeting(scene, report->root);
  const InSpace::Hit hit = meeting.hit();
  const double r = ball.radius;
  const Place far = scene.is_ray ? Place{hit.reflected.x, hit.reflected.y, hit.reflected.z}
                                 : meeting.mirrored_end();
  const auto path_of = [](const Place& start, const Place& onward) {
    return Path{start, {onward.x, onward.y, onward.z}};
  };
  if (from_inside) {
    const auto inward = [&c = ball.center, r](const Place& p) {
      return Place{toward(c.x, p.x, r), toward(c.y, p.y, r), toward(c.z, p.z, r)};
    };
    const InSpace::Segment dot{far, far};
    const bool stays = scene.is_ray || (problem_of(dot, ball) == Problem::none &&
                                        scene_of<Q>(dot, ball).side_at(Q(0)) == Side::inside);
    return path_of(inward(hit.point), stays ? far : inward(far));
  }
  const auto outward = [&n = hit.normal](const Place& p, double floor) {
    return Place{stepped(p.x, n.x, floor), stepped(p.y, n.y, floor), stepped(p.z, n.z, floor)};
  };
  const Place origin = outward(hit.point, r);
  const Path rest = path_of(origin, far);
  const bool meets_again = problem_of(rest, ball) == Problem::none &&
                           scene_of<Q>(rest, ball).contact() != Contact::apart;
  return meets_again ? path_of(origin, outward(far, scene.is_ray ? 0 : r)) : rest;
}

}  // namespace segcircle::reference::geometry
