// From a mover and its target to a query. A miss is settled inline.
#pragma once

#include <optional>
#include <type_traits>

#include "segcircle/detail/decisions/wall_filter.hpp"
#include "segcircle/detail/queries/casts.hpp"

namespace segcircle::detail {

enum class Target { ball, wall };

template <class Shape, class = void>
inline constexpr bool stands_at_center = false;
template <class Shape>
inline constexpr bool stands_at_center<Shape, std::void_t<decltype(Shape::center)>> = true;

template <class Shape, class = void>
inline constexpr Target target_of = Target::ball;
template <class Shape>
inline constexpr Target target_of<Shape, std::void_t<decltype(Shape::axis)>> = Target::wall;

/// For a query that shares its name with a segment's, and must take none of its calls.
template <class Shape, class... Allowed>
using IfOneOf = std::enable_if_t<(std::is_same_v<Shape, Allowed> || ...)>;

template <class Mover, class Shape>
SEGCIRCLE_INLINE auto sweep_of(const Mover& mover, const Shape& target) noexcept {
  using Point = decltype(mover.path.start);
  const auto& [where, radius] = target;
  if constexpr (stands_at_center<Shape>) {
    return Sweep<Point>{as<Point>(mover.path.start),
                        as<Point>(mover.path.end),
                        as<Point>(where),
                        as<Point>(where),
                        mover.radius,
                        radius};
  } else {
    return Sweep<Point>{as<Point>(mover.path.start),
                        as<Point>(mover.path.end),
                        as<Point>(where.start),
                        as<Point>(where.end),
                        mover.radius,
                        radius};
  }
}

// In decisions/ and constructions/. Those with a `contact` are for a mover that meets its target.
template <class Point>
SEGCIRCLE_PURE Contact contact_with_wall(const Sweep<Point>& wall) noexcept;
template <class Point>
SEGCIRCLE_PURE Relation relation_with_wall(const Sweep<Point>& wall) noexcept;
template <Target target, class Impact, class Point>
std::optional<Impact> impact_within(const Sweep<Point>& sweep, Contact contact) noexcept;
template <Target target, class Point>
std::optional<Sweep<Point>> rebound_within(const Sweep<Point>& sweep, Contact contact) noexcept;

/// For a mover of no radius, whose `end` is a direction.
template <class Point>
bool ray_meets_wall(const Sweep<Point>& ray) noexcept;

/// For one mover that hits both targets: whether it hits the first at a lesser exact t.
template <class Point>
bool impacts_sooner(const Sweep<Point>& first, Target first_kind, const Sweep<Point>& second,
                    Target second_kind) noexcept;

template <Target target, class Point>
SEGCIRCLE_INLINE Contact contact_with(const Sweep<Point>& sweep) noexcept {
  if constexpr (target == Target::wall) {
    WallGuess guess = guess_wall(sweep);
    if (SEGCIRCLE_LIKELY(guess.is_certain && !has_no_reach(sweep))) {
      return guess.meets ? Contact::overlap : Contact::apart;
    }
    return contact_with_wall(for_a_call<Sweep<Point>>(sweep.in(AsFenced())));
  } else {
    return contact_of(sweep);
  }
}

template <class Mover, class Shape>
SEGCIRCLE_INLINE bool collide(const Mover& mover, const Shape& target) noexcept {
  if constexpr (target_of<Shape> == Target::wall) {
    auto wall = sweep_of(mover, target);
    WallGuess guess = guess_wall(wall);
    if (SEGCIRCLE_LIKELY(guess.is_certain)) return guess.meets;
    return is_meeting(contact_with_wall(for_a_call<decltype(wall)>(wall.in(AsFenced()))));
  } else {
    return meets(sweep_of(mover, target));
  }
}

template <class Mover, class Shape>
SEGCIRCLE_INLINE Relation relate(const Mover& mover, const Shape& target) noexcept {
  if constexpr (target_of<Shape> == Target::wall) {
    return relation_with_wall(sweep_of(mover, target));
  } else {
    return relate(sweep_of(mover, target));
  }
}

/// As `if_meeting`, for either kind of target.
template <Target target, auto Within, class Point>
SEGCIRCLE_INLINE auto if_colliding(const Sweep<Point>& sweep) noexcept {
  if constexpr (target == Target::wall) {
    const Contact contact = contact_with<target>(sweep);
    return is_meeting(contact) ? Within(for_a_call<Sweep<Point>>(sweep.in(AsFenced())), contact)
                               : std::nullopt;
  } else {
    return if_meeting<Within>(sweep);
  }
}

template <class Impact, class Mover, class Shape>
SEGCIRCLE_INLINE std::optional<Impact> impact_of(const Mover& mover, const Shape& target) noexcept {
  constexpr Target kind = target_of<Shape>;
  return if_colliding<kind, impact_within<kind, Impact, decltype(Impact::point)>>(
      sweep_of(mover, target));
}

template <class Mover, class Shape>
SEGCIRCLE_INLINE std::optional<Mover> rebound(const Mover& mover, const Shape& target) noexcept {
  constexpr Target kind = target_of<Shape>;
  const auto rest =
      if_colliding<kind, rebound_within<kind, decltype(mover.path.start)>>(sweep_of(mover, target));
  if (!rest) return std::nullopt;
  return Mover{{rest->start, rest->end}, mover.radius};
}

}  // namespace segcircle::detail
