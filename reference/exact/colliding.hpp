// The reference's impacts. Every target is a ball that moves: a wall's follows the mover along the
// axis, and waits at its ends. So time falls into legs, and in each the offset changes steadily.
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
    if (!is_wall || length2 == zero) return {leg(zero, one, zero, one)};
    const Q along = dot(start - other_start, other) / length2;
    const Q speed = dot(own, other) / length2;
    if (speed == zero) return {leg(zero, one, std::clamp(along, zero, one), zero)};
    const Q first_end = speed < zero ? one : zero;
    const auto time_at = [&](const Q& end) { return std::clamp((end - along) / speed, zero, one); };
    std::vector<Leg<Q>> all;
    for (const Leg<Q>& next : {leg(zero, time_at(first_end), first_end, zero),
                               leg(time_at(first_end), time_at(one - first_end), along, speed),
                               leg(time_at(one - first_end), one, one - first_end, zero)}) {
      if (next.from < next.to) all.push_back(next);
    }
    return all;
  }

  [[nodiscard]] Relation relation() const {
    const std::vector<Leg<Q>> all = legs();
    Side deepest = Side::outside;
    for (const Leg<Q>& each : all)
      deepest = std::min(deepest, each.offset.side_at(each.nearest_t()));
    const Side first = all.front().offset.side_at(Q(0));
    const Side last = all.back().offset.side_at(Q(1));
    if (deepest == Side::outside) return {Contact::apart, first, last, 0};
    if (deepest == Side::on) return {Contact::touch, first, last, 1};
    return {Contact::overlap, first, last, int{first != Side::inside} + int{last != Side::inside}};
  }
};

template <class Q>
Motion<Q> motion_of(const Encounter& encounter) {
  const auto& [a, b] = encounter.mover.path;
  const auto& [c, d] = encounter.target.path;
  return {exactly<Q>(a),    exactly<Q>(b) - exactly<Q>(a), Q(encounter.mover.radius),
          exactly<Q>(c),    exactly<Q>(d) - exactly<Q>(c), Q(encounter.target.radius),
          encounter.is_wall};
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

/// With no reach, a wall that is crossed faces the way that the mover came from.
template <class Q>
Vec<Q> facing(const Motion<Q>& motion) {
  const Vec<Q> across{-motion.other.y, motion.other.x, Q(0)};
  return (motion.is_wall ? -dot(motion.own, across) : Q(0)) * across;
}

template <class Q>
std::optional<Collision<Q>> collide(const Motion<Q>& motion) {
  using Number = Rooted<Q>;
  const Q reach = motion.reach();
  const std::vector<Leg<Q>> legs = motion.legs();
  const auto leg = std::find_if(legs.begin(), legs.end(), [&](const Leg<Q>& each) {
    return !(reach * reach < each.least_square());
  });
  if (leg == legs.end()) return std::nullopt;

  const Scene<Q>& scene = leg->offset;
  const Side start = legs.front().offset.side_at(Q(0));
  const Q hh = start == Side::outside ? scene.squared_half_chord() : Q(0);
  const Number t{start == Side::outside ? scene.projection() : Q(0), Q(hh == Q(0) ? 0 : -1), hh};
  const Vec<Number> offset = rooted(scene.start) + t * rooted(scene.direction);
  const Vec<Number> n = start != Side::outside ? unit(scene.start)
                        : reach == Q(0)        ? unit(facing(motion))
                                               : Number{Q(1) / reach} * offset;
  const Vec<Number> d = rooted(motion.own);
  const Number approach = dot(motion.is_wall ? d : d - rooted(motion.other), n);
  const Vec<Number> center = rooted(motion.start) + t * d;
  const Vec<Number> reflected = approach.is_negative() ? d - (approach + approach) * n : d;
  return Collision<Q>{t,
                      center,
                      center - offset + Number{motion.other_radius} * n,
                      n,
                      reflected,
                      center + (Number{Q(1)} - t) * reflected,
                      approach.is_negative(),
                      start == Side::inside};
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
