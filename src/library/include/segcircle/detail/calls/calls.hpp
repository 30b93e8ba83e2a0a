// What a caller compiles of each query: a miss is settled inline, and the rest by a call.
#pragma once

#include "segcircle/detail/calls/shapes.hpp"
#include "segcircle/detail/queries/compiled.hpp"

namespace segcircle::detail {

/// `Within(query, contact, more...)` if they meet, and otherwise an empty result.
template <auto Within, class Query, class... More>
SEGCIRCLE_INLINE auto if_meeting(const Query& query, More... more) noexcept {
  auto in = query.in(AsFenced());
  const Contact contact = contact_in(query, in);
  using Result = decltype(Within(query, contact, more...));
  if (!is_meeting(contact)) return Result();
  return Within(stored<PointOf<Query>>(in), contact, more...);
}

template <class Point>
SEGCIRCLE_INLINE auto nearest_of(const Shot<Point>& shot) noexcept {
  return nearest_to(stored<Point>(shot.in(AsFenced())));
}

template <class Query>
SEGCIRCLE_INLINE auto hit_of(const Query& query, StartInside start_inside) noexcept {
  return if_meeting<cast_within<Query>>(query, start_inside);
}

template <class Query>
SEGCIRCLE_INLINE auto impact_of(const Query& query) noexcept {
  return if_meeting<impact_within<Query>>(query);
}

/// `Path` is a segment or a ray.
template <class Path, class Point>
SEGCIRCLE_INLINE std::optional<Path> bounce_of(const Path& path,
                                               const BallOf<Point>& ball) noexcept {
  const std::optional<Shot<Point>> rest =
      if_meeting<bounce_within<Point>>(cast_of<Point>(path, ball));
  if (!rest) return std::nullopt;
  Path onward{};
  auto& [start, aim] = onward;
  start = rest->start;
  aim = as<decltype(aim)>(rest->aim);
  return onward;
}

template <class Query>
SEGCIRCLE_INLINE std::optional<MoverOf<PointOf<Query>>> rebound_of(const Query& query) noexcept {
  const std::optional<Query> rest = if_meeting<rebound_within<Query>>(query);
  if (!rest) return std::nullopt;
  return {{{rest->start, rest->aim}, rest->radius}};
}

}  // namespace segcircle::detail
