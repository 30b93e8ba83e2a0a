// From the public shapes to a query. A miss is settled inline, and the rest by a call.
#pragma once

#include <optional>
#include <type_traits>

#include "segcircle/detail/decisions/verdicts.hpp"

namespace segcircle::detail {

/// Of a segment or a ray, and a circle or a sphere.
template <class Path, class Ball>
SEGCIRCLE_INLINE auto shot_of(const Path& path, const Ball& ball) noexcept {
  using Point = decltype(ball.center);
  const auto& [start, onward] = path;
  return Shot<Point>{as<Point>(start),
                     as<Point>(onward),
                     as<Point>(ball.center),
                     ball.radius,
                     !std::is_same_v<decltype(start), decltype(onward)>,
                     std::is_same_v<Path, RayThrough<Point>>};
}

// In constructions/. Those with a `contact` are for a path that meets the disk.
template <class Nearest, class Point>
Nearest nearest_to(const Shot<Point>& shot) noexcept;
template <class Crossings, class Point>
Crossings crossings_within(const Shot<Point>& shot, Contact contact) noexcept;
template <class Hit, class Point>
std::optional<Hit> cast_within(const Shot<Point>& shot, Contact contact,
                               StartInside start_inside) noexcept;
template <class Point>
std::optional<double> angle_within(const Shot<Point>& shot, Contact contact,
                                   StartInside start_inside) noexcept;
template <class Point>
std::optional<Shot<Point>> bounce_within(const Shot<Point>& shot, Contact contact) noexcept;
template <class Box, class Point>
Box box_of_ball(const Point& center, double radius) noexcept;
template <class Box, class Point>
Box box_of_path(const Shot<Point>& shot) noexcept;

/// For two casts along one path that both hit: whether the first does at a lesser exact t.
template <class Point>
bool hits_sooner(const Shot<Point>& first, const Shot<Point>& second,
                 StartInside start_inside) noexcept;

/// `Within(query, contact, more...)` if they meet, and otherwise an empty result.
template <auto Within, class Query, class... More>
SEGCIRCLE_INLINE auto if_meeting(const Query& query, More... more) noexcept {
  auto in = query.in(AsFenced());
  const Contact contact = contact_in<Query>(in);
  using Result = decltype(Within(query, contact, more...));
  if (!is_meeting(contact)) return Result();
  return Within(for_a_call<Query>(in), contact, more...);
}

template <class Nearest, class Point>
SEGCIRCLE_INLINE Nearest nearest_of(const Shot<Point>& shot) noexcept {
  return nearest_to<Nearest>(for_a_call<Shot<Point>>(shot.in(AsFenced())));
}

template <class Crossings, class Point>
SEGCIRCLE_INLINE Crossings crossings_of(const Shot<Point>& shot) noexcept {
  return if_meeting<crossings_within<Crossings, Point>>(shot);
}

template <class Hit, class Point>
SEGCIRCLE_INLINE std::optional<Hit> cast(const Shot<Point>& shot,
                                         StartInside start_inside) noexcept {
  return if_meeting<cast_within<Hit, Point>>(shot, start_inside);
}

template <class Point>
SEGCIRCLE_INLINE std::optional<double> angle_of(const Shot<Point>& shot,
                                                StartInside start_inside) noexcept {
  return if_meeting<angle_within<Point>>(shot, start_inside);
}

template <class Path, class Point>
SEGCIRCLE_INLINE std::optional<Path> bounce(const Shot<Point>& shot) noexcept {
  const std::optional<Shot<Point>> rest = if_meeting<bounce_within<Point>>(shot);
  if (!rest) return std::nullopt;
  Path path{};
  auto& [start, onward] = path;
  start = rest->start;
  onward = as<decltype(onward)>(rest->end);
  return path;
}

}  // namespace segcircle::detail
