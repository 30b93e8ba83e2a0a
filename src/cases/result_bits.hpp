// Every number that the queries give for a case, as bits, so that two sources can be compared.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "exact/shapes.hpp"

namespace segcircle::cases {

template <class Type, class... Types>
concept OneOf = is_one_of<Type, Types...>;

/// A result in the plane has the bits of the same in space, at z = 0.
class ResultBits {
 public:
  bool operator==(const ResultBits&) const = default;

  template <class... Results>
  ResultBits& add(const Results&... results) {
    (add_one(results), ...);
    return *this;
  }

 private:
  void add_one(double number) { bits_.push_back(std::bit_cast<std::uint64_t>(number)); }
  void add_one(const OneOf<Point, Vector> auto& p) { add(p.x, p.y, 0.0); }
  void add_one(const OneOf<space::Point, space::Vector> auto& p) { add(p.x, p.y, p.z); }
  void add_one(const OneOf<Segment, space::Segment> auto& segment) {
    add(segment.start, segment.end);
  }
  void add_one(const OneOf<Ray, space::Ray> auto& ray) { add(ray.origin, ray.direction); }
  void add_one(const OneOf<Nearest, space::Nearest> auto& nearest) {
    add(nearest.t, nearest.point, nearest.distance);
  }
  void add_one(const OneOf<Hit, space::Hit> auto& hit) {
    add(hit.t, hit.point, hit.normal, hit.reflected, hit.started_inside ? 1.0 : 0.0);
  }
  void add_one(const OneOf<Impact, space::Impact> auto& impact) {
    add(impact.t, impact.center, impact.point, impact.normal, impact.reflected,
        impact.approaching ? 1.0 : 0.0, impact.started_inside ? 1.0 : 0.0);
  }
  void add_one(const OneOf<MovingCircle, space::MovingSphere> auto& mover) {
    add(mover.path, mover.radius);
  }

  void add_one(const OneOf<Crossings, space::Crossings> auto& crossings) {
    bits_.push_back(crossings.size());
    for (const auto& crossing : crossings) add(crossing.t, crossing.point);
  }

  template <class Result>
  void add_one(const std::optional<Result>& result) {
    bits_.push_back(result ? 1 : 0);
    if (result) add(*result);
  }

  std::vector<std::uint64_t> bits_;
};

/// Of the queries in the namespace `space`.
#define SEGCIRCLE_RESULT_BITS(space, path, circle)                                                 \
  segcircle::cases::ResultBits().add(space::find_nearest(path, (circle).center),                   \
                                     space::find_crossings(path, circle),                          \
                                     space::raycast(path, circle, segcircle::StartInside::hit),    \
                                     space::raycast(path, circle, segcircle::StartInside::exit),   \
                                     space::raycast(path, circle, segcircle::StartInside::ignore), \
                                     space::bounce_off(path, circle))

}  // namespace segcircle::cases
