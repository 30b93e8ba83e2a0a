// The legs of a move: what stops one, and where the mover may then stand. Only this file decides
// where a mover goes, and only by exact verdicts: see "It never leaks" in docs/moves.md.
#pragma once

#include "asking.hpp"
#include "plain.hpp"

namespace segcircle::detail {

/// How a leg ended at an obstacle.
template <class Point>
struct Landing {
  std::size_t obstacle;
  Point center, normal;  ///< Of the impact.
  Point place;           ///< Where the mover stands: near `center`, at the end of a clear leg.
  double share;          ///< How much of the leg it went, from 0 to 1.
  double size;           ///< The magnitude whose ulp is the scale of rounding there.
};

/// What is within this many ulps is taken for rounding. No promise of safety depends on it.
inline constexpr double few_ulps = 4;

template <class Point>
class Legs {
 public:
  /// An impact that stops a leg.
  struct Stop : WorldOf<Point>::Impact {
    CapsuleOf<Point> shape;
  };

  Legs(const SceneView& scene, double radius) noexcept : scene_(scene), radius_(radius) {}

  [[nodiscard]] SEGCIRCLE_NOINLINE std::optional<Found<Stop>> first_stop(
      const Point& from, const Point& to) const noexcept {
    const Traveller<Point> way = leg(from, to);
    return first_along(scene_, way, StartInside::hit,
                       [&](const auto& shape) { return stop_at(way, shape); });
  }

  /// `speed` is the size of the whole motion that was asked.
  [[nodiscard]] Landing<Point> land(const Point& from, const Point& to, const Found<Stop>& found,
                                    double speed) const noexcept {
    using namespace plain;
    const Stop& stop = found.result;
    const auto& [axis, radius] = stop.shape;
    // Near the origin a coordinate's own ulp is far finer than what a leg or a wall can resolve.
    const double extent = least(speed, most(size_of(axis.start), size_of(axis.end)));
    const double size = most(most(size_of(stop.center), extent), most(radius_, radius));
    const Point normal =
        is_zero(size_of(stop.normal)) ? against(minus(to, from)) : as<Point>(stop.normal);
    const auto at = [&](const Point& place, double share) {
      return Landing<Point>{found.obstacle, stop.center, normal, place, share, size};
    };

    // A mover that is already in contact turns where it is. So pressing on cannot make it creep.
    const Point back = minus(from, stop.center);
    if (!is_less(product(few_ulps, ulp_of(size)), dot_product(back, normal))) return at(from, 0);

    for (const Point& place : {stop.center, outward(stop.center, normal, size)}) {
      if (is_clear(from, place, found)) return at(place, stop.t);
    }
    // Step back along the leg, from two ulps to half of it.
    const int halvings = parts_of(size_of(back)).exponent - parts_of(size).exponent + 51;
    for (int exponent = larger(-halvings, -1022); exponent < 0; ++exponent) {
      const Point place = plus(stop.center, multiple(power_of_two(exponent), back));
      const double share = product(stop.t, difference(1, power_of_two(exponent)));
      if (is_clear(from, place, found)) return at(place, share);
      // The leg may run along another obstacle, and rounding have put the place inside that.
      const std::optional<Found<Stop>> other = first_stop(from, place);
      const Point beside = other ? outward(place, as<Point>(other->result.normal), size) : from;
      if (other && is_clear(from, beside, found)) return at(beside, share);
    }
    return at(from, 0);
  }

 private:
  [[nodiscard]] Traveller<Point> leg(const Point& from, const Point& to) const noexcept {
    return {{from, to, Form::segment}, radius_};
  }

  template <class Shape>
  [[nodiscard]] bool starts_outside(const Traveller<Point>& way,
                                    const Shape& shape) const noexcept {
    const Point& start = way.path.start;
    return !meets(Shapes<Point>::impact(MoverOf<Point>{{start, start}, radius_}, shape));
  }

  /// An impact stops a leg if it is approaching. With no radii any touch from outside does, since
  /// from there the mover could go on to the other side.
  template <class Shape>
  [[nodiscard]] SEGCIRCLE_INLINE std::optional<Stop> stop_at(const Traveller<Point>& way,
                                                             const Shape& shape) const noexcept {
    const auto query = Shapes<Point>::impact(mover_of(way), shape);
    const auto impact = impact_of(query);
    if (impact && (impact->approaching || (has_no_reach(query) && starts_outside(way, shape))))
      return Stop{*impact, Shapes<Point>::capsule(shape)};
    return std::nullopt;
  }

  /// Whether the leg would break the first promise. It may end just touching.
  template <class Shape>
  [[nodiscard]] bool is_blocked(const Traveller<Point>& way, const Shape& shape) const noexcept {
    const auto query = Shapes<Point>::impact(mover_of(way), shape);
    if (contact_of(query) != (has_no_reach(query) ? Contact::touch : Contact::overlap))
      return false;
    return starts_outside(way, shape) || stop_at(way, shape).has_value();
  }

  /// The obstacle that stopped the mover is the likeliest to block it, so that is asked first.
  [[nodiscard]] SEGCIRCLE_NOINLINE bool is_clear(const Point& from, const Point& to,
                                                 const Found<Stop>& likeliest) const noexcept {
    const Traveller<Point> way = leg(from, to);
    if (!is_valid(way) || is_blocked(way, likeliest.result.shape)) return false;
    Course<Point> course(way);
    return search_along(scene_, course, [&](const auto& shape, std::size_t number) {
      return number == likeliest.obstacle || !is_blocked(way, shape);
    });
  }

  /// The unit vector against a motion. It is the normal of a ball there that holds the origin.
  static Point against(const Point& motion) noexcept {
    constexpr double huge = std::numeric_limits<double>::max();
    const auto impact = impact_of(Sweep<Point>{{}, {}, motion, motion, huge, huge});
    return impact ? as<Point>(impact->normal) : Point{};
  }

  const SceneView& scene_;
  double radius_;
};

}  // namespace segcircle::detail
