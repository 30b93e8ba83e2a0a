// The reference's impacts. Every target is a ball that moves: that of a wall or a capsule follows
// the mover along the axis, and waits at its ends. So time falls into legs, and in each the offset
// changes steadily.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "casting.hpp"
#include "encounter.hpp"

namespace segcircle::reference::geometry {

template <class Q>
struct Leg {
  Q from, to;
  Scene<Q> offset;  ///< Of the mover's centre from the target's, against the sum of the radii.

  [[nodiscard]] Q nearest_t() const { return std::clamp(offset.projection(), from, to); }
  [[nodiscard]] Q least_square() const { return offset.squared_distance_at(nearest_t()); }
};

template <class Q>
struct Motion {
  Vec<Q> start, own;
  Q radius;
  Vec<Q> other_start, other;  ///< The target's motion, or a wall's axis.
  Q other_radius;
  bool is_wall;
  Q last_t = Q(1);  ///< For a ray, a time when it has left the target behind.

  [[nodiscard]] Q reach() const { return radius + other_radius; }

  /// The target is at `other_start` + (`along` + t·`speed`)·`other`.
  [[nodiscard]] Leg<Q> leg(const Q& from, const Q& to, const Q& along, const Q& speed) const {
    return {from,
            to,
            {start - other_start - along * other,
             own - speed * other,
             false,
             {Q(0), Q(0), Q(0)},
             reach()}};
  }

  [[nodiscard]] std::vector<Leg<Q>> legs() const {
    const Q zero(0), one(1), length2 = dot(other, other);
    if (!is_wall || length2 == zero) return {leg(zero, last_t, zero, one)};
    const Q along = dot(start - other_start, other) / length2;
    const Q speed = dot(own, other) / length2;
    if (speed == zero) return {leg(zero, last_t, std::clamp(along, zero, one), zero)};
    const Q first_end = speed < zero ? one : zero;
    const auto time_at = [&](const Q& end) {
      return std::clamp((end - along) / speed, zero, last_t);
    };
    std::vector<Leg<Q>> all;
    for (const Leg<Q>& next : {leg(zero, time_at(first_end), first_end, zero),
                               leg(time_at(first_end), time_at(one - first_end), along, speed),
                               leg(time_at(one - first_end), last_t, one - first_end, zero)}) {
      if (next.from < next.to) all.push_back(next);
    }
    return all;
  }

  /// Of the distance between the two centres, or the centre and the axis.
  [[nodiscard]] Q least_square() const {
    std::vector<Q> squares;
    for (const Leg<Q>& each : legs()) squares.push_back(each.least_square());
    return *std::min_element(squares.begin(), squares.end());
  }

  [[nodiscard]] Relation relation() const {
    const std::vector<Leg<Q>> all = legs();
    Side deepest = Side::outside;
    for (const Leg<Q>& each : all)
      deepest = std::min(deepest, each.offset.side_at(each.nearest_t()));
    const Side first = all.front().offset.side_at(Q(0));
    const Side last = all.back().offset.side_at(last_t);
    if (deepest == Side::outside) return {Contact::apart, first, last, 0};
    if (deepest == Side::on) return {Contact::touch, first, last, 1};
    return {Contact::overlap, first, last, int{first != Side::inside} + int{last != Side::inside}};
  }
};

template <class Q>
Motion<Q> motion_of(const Encounter& encounter) {
  const auto& [a, b] = encounter.mover.path;
  const auto& [c, d] = encounter.target.path;
  const Vec<Q> start = exactly<Q>(a);
  const Vec<Q> own =
      encounter.aim == Aim::direction_of_a_ray ? exactly<Q>(b) : exactly<Q>(b) - start;
  Motion<Q> motion{start,
                   own,
                   Q(encounter.mover.radius),
                   exactly<Q>(c),
                   exactly<Q>(d) - exactly<Q>(c),
                   Q(encounter.target.radius),
                   encounter.is_wall};
  if (encounter.aim != Aim::end && Q(0) < dot(own, own)) {
    // No point of the target is farther than x + y + z ≤ √(3(x² + y² + z²)), and √s < 1 + s.
    const Vec<Q> away = start - motion.other_start;
    const Q squares =
        dot(away, away) + dot(motion.other, motion.other) + motion.reach() * motion.reach();
    motion.last_t = Q(1) + Q(3) * squares / dot(own, own);
  }
  return motion;
}

/// `plain` + `times_root`·√`square`.
template <class Q>
struct Rooted {
  Q plain, times_root = Q(0), square = Q(0);

  static const Q& shared(const Rooted& a, const Rooted& b) {
    return a.square == Q(0) ? b.square : a.square;
  }
  friend Rooted operator+(const Rooted& a, const Rooted& b) {
    return {a.plain + b.plain, a.times_root + b.times_root, shared(a, b)};
  }
  friend Rooted operator-(const Rooted& a, const Rooted& b) {
    return {a.plain - b.plain, a.times_root - b.times_root, shared(a, b)};
  }
  friend Rooted operator*(const Rooted& a, const Rooted& b) {
    return {a.plain * b.plain + a.times_root * b.times_root * shared(a, b),
            a.plain * b.times_root + a.times_root * b.plain, shared(a, b)};
  }

  /// For a multiple of the root that is −1, 0 or 1.
  [[nodiscard]] Time<Q> as_time() const { return {plain, times_root < Q(0) ? -1 : 1, square}; }

  [[nodiscard]] bool is_negative() const {
    return !Scene<Q>::is_at_least_zero(plain, times_root < Q(0) ? -1 : 1,
                                       times_root * times_root * square);
  }
};

/// An impact, before it is rounded. Its numbers share one root.
template <class Q>
struct Collision {
  using Number = Rooted<Q>;

  Number t;
  Vec<Number> center, point, normal, reflected, mirrored_end;
  bool approaching, started_inside;

  [[nodiscard]] InSpace::Impact rounded() const {
    SquareRoot root = shared_root();
    return {round(root, t),
            round<InSpace::Point>(root, center),
            round<InSpace::Point>(root, point),
            round<InSpace::Vector>(root, normal),
            round<InSpace::Vector>(root, reflected),
            approaching,
            started_inside};
  }

  [[nodiscard]] InSpace::Point rounded_end() const {
    SquareRoot root = shared_root();
    return round<InSpace::Point>(root, mirrored_end);
  }

 private:
  [[nodiscard]] SquareRoot shared_root() const {
    return SquareRoot(fraction_of(Number::shared(t, normal.x)));
  }
  static double round(SquareRoot& root, const Number& a) {
    return root.nearest_double(fraction_of(a.plain), fraction_of(a.times_root));
  }
  template <class Xyz>
  static Xyz round(SquareRoot& root, const Vec<Number>& a) {
    return {round(root, a.x), round(root, a.y), round(root, a.z)};
  }
};

template <class Q>
Vec<Rooted<Q>> rooted(const Vec<Q>& a) {
  return {{a.x}, {a.y}, {a.z}};
}

/// Of length 1, or zero.
template <class Q>
Vec<Rooted<Q>> unit(const Vec<Q>& a) {
  const Q square = dot(a, a);
  return square == Q(0) ? rooted(a) : Rooted<Q>{Q(0), Q(1) / square, square} * rooted(a);
}

/// With no reach, an axis that is crossed faces the way that the mover came from.
template <class Q>
Vec<Q> facing(const Motion<Q>& motion) {
  const Vec<Q> axis = motion.is_wall ? motion.other : Q(0) * motion.other;
  return dot(motion.own, axis) * axis - dot(axis, axis) * motion.own;
}

/// A time when the mover is at the target's surface, or starts within it.
template <class Q>
struct Touch {
  Rooted<Q> t;
  Vec<Rooted<Q>> offset, normal;
};

template <class Q>
Touch<Q> touch_at_start(const Motion<Q>& motion) {
  const Vec<Q> offset = motion.legs().front().offset.start;
  return {{Q(0)}, rooted(offset), unit(offset)};
}

/// Where the line of a leg enters the target, for a `sign` of −1, or leaves it, for +1.
template <class Q>
Touch<Q> touch_in(const Motion<Q>& motion, const Leg<Q>& leg, int sign) {
  const Scene<Q>& scene = leg.offset;
  const Q hh = scene.squared_half_chord();
  const Rooted<Q> t{scene.projection(), Q(hh == Q(0) ? 0 : sign), hh};
  const Vec<Rooted<Q>> offset = rooted(scene.start) + t * rooted(scene.direction);
  const Q reach = motion.reach();
  return {t, offset, reach == Q(0) ? unit(facing(motion)) : Rooted<Q>{Q(1) / reach} * offset};
}

template <class Q>
std::optional<Touch<Q>> first_touch(const Motion<Q>& motion) {
  const std::vector<Leg<Q>> legs = motion.legs();
  if (legs.front().offset.side_at(Q(0)) != Side::outside) return touch_at_start(motion);
  for (const Leg<Q>& leg : legs) {
    if (leg.offset.side_at(leg.nearest_t()) != Side::outside) return touch_in(motion, leg, -1);
  }
  return std::nullopt;
}

/// The motion is mirrored if it is approaching, or if `always_mirrors`.
template <class Q>
Collision<Q> collision_at(const Motion<Q>& motion, const Touch<Q>& touch, bool always_mirrors) {
  using Number = Rooted<Q>;
  const auto& [t, offset, n] = touch;
  const Vec<Number> d = rooted(motion.own);
  const Number approach = dot(motion.is_wall ? d : d - rooted(motion.other), n);
  const Vec<Number> center = rooted(motion.start) + t * d;
  const Vec<Number> reflected =
      always_mirrors || approach.is_negative() ? d - (approach + approach) * n : d;
  return {t,
          center,
          center - offset + Number{motion.other_radius} * n,
          n,
          reflected,
          center + (Number{Q(1)} - t) * reflected,
          approach.is_negative(),
          motion.legs().front().offset.side_at(Q(0)) == Side::inside};
}

template <class Q>
std::optional<Collision<Q>> collide(const Motion<Q>& motion) {
  const std::optional<Touch<Q>> touch = first_touch(motion);
  return touch ? std::optional(collision_at(motion, *touch, false)) : std::nullopt;
}

template <class Q>
Relation relation_of(const Encounter& encounter) {
  return reference::problem_of(encounter) == Problem::none ? motion_of<Q>(encounter).relation()
                                                           : invalid_relation;
}

template <class Q>
std::optional<InSpace::Impact> impact_of(const Encounter& encounter) {
  if (reference::problem_of(encounter) != Problem::none) return std::nullopt;
  const std::optional<Collision<Q>> collision = collide(motion_of<Q>(encounter));
  return collision ? std::optional(collision->rounded()) : std::nullopt;
}

}  // namespace segcircle::reference::geometry
