// The legs of a move: what stops one, and where the mover may then stand. Only this file decides
// where a mover goes, and only by exact verdicts: see "It never leaks" in docs/why-moves-hold.md.
#pragma once

#include "asking.hpp"
#include "plain.hpp"

namespace segcircle::detail {

/// How a leg ended at an obstacle.
template <class Point>
struct Landing {
  std::size_t obstacle;
  Point center, normal;      ///< Of the impact.
  Point place;               ///< Where the mover stands: near `center`, at the end of a clear leg.
  double share;              ///< How much of the leg it went, from 0 to 1.
  double size;               ///< The magnitude whose ulp is the scale of rounding there.
  bool is_on_a_pinpoint;     ///< The impact had no normal, so it is taken against the motion.
  bool is_in_a_gap = false;  ///< It has been put exactly between this obstacle and the last.
};

/// What is within this many ulps is taken for rounding. No promise of safety depends on it.
inline constexpr double few_ulps = 4;

/// The first thing in a leg's way.
template <class Point>
struct Blocker : Stop<Point> {
  std::size_t obstacle;
  CapsuleOf<Point> shape;
};

template <class Point>
class Legs {
 public:
  Legs(const SceneView& scene, double radius) noexcept : scene_(scene), radius_(radius) {}

  /// Returns whether anything stops the leg. If so, it sets `first`.
  [[nodiscard]] SEGCIRCLE_NOINLINE bool find_blocker(const Point& from, const Point& to,
                                                     Blocker<Point>& first) const noexcept {
    Course<Point> course(leg(from, to));
    const Traveller<Point>& way = course.traveller();
    bool is_found = false;
    search_along(
        scene_, &course, 1, Copies::first,
        [&](std::size_t /*path*/, const auto& shape, std::size_t number) {
          const auto query = Shapes<Point>::impact(mover_of(way), shape);
          if (const auto stop = if_meeting<stop_within<std::decay_t<decltype(query)>>>(query)) {
            const Blocker<Point> next{*stop, number, Shapes<Point>::capsule(shape)};
            if (!std::exchange(is_found, true) || comes_before(next, first, way)) first = next;
            course.stop_at(first.center);
          }
        });
    return is_found;
  }

  /// `speed` is the size of the whole motion that was asked.
  [[nodiscard]] Landing<Point> land(const Point& from, const Point& to, const Blocker<Point>& stop,
                                    double speed) const noexcept {
    using namespace plain;
    const auto& [axis, radius] = stop.shape;
    // Near the origin a coordinate's own ulp is far finer than what a leg or a wall can resolve.
    const double extent = least(speed, most(size_of(axis.start), size_of(axis.end)));
    const double size = most(most(size_of(stop.center), extent), most(radius_, radius));
    const bool is_on_a_pinpoint = is_zero(size_of(stop.normal));
    const Point normal = is_on_a_pinpoint ? against(minus(to, from)) : stop.normal;
    Landing<Point> landing{stop.obstacle, stop.center, normal, from, 0, size, is_on_a_pinpoint};

    // A mover that is already in contact turns where it is. So pressing on cannot make it creep.
    const Point back = minus(from, stop.center);
    if (!is_less(product(few_ulps, ulp_of(size)), dot_product(back, normal))) return landing;

    const auto takes = [&](const Point& place, double part_back) {
      if (!is_clear(from, place, stop)) return false;
      landing.place = place;
      landing.share = product(time_of(stop, leg(from, to)), difference(1, part_back));
      return true;
    };
    // The rounded impact is worth trying only where it may be exact: on a wall along an axis.
    const bool is_square = !is_less(size_of(normal), 1);
    if (!is_on_a_pinpoint &&
        ((is_square && takes(stop.center, 0)) || takes(outward(stop.center, normal, size), 0)))
      return landing;
    // Step back along the leg, from two ulps to half of it.
    const int halvings = parts_of(size_of(back)).exponent - parts_of(size).exponent + 51;
    for (int exponent = larger(-halvings, -1022); exponent < 0 && !any_unknown(back); ++exponent) {
      const double part = power_of_two(exponent);
      const Point place = plus(stop.center, multiple(part, back));
      if (takes(place, part)) break;
      // The leg may run along another obstacle, and rounding have put the place inside that.
      Blocker<Point> other;
      if (find_blocker(from, place, other) && takes(outward(place, other.normal, size), part))
        break;
    }
    return landing;
  }

  /// A gap along an axis may have just room for the mover. Its round lips then lead the mover to
  /// within ulps of the one line that passes, and wedge it there. So if a landing faces the last
  /// one across such a gap, this puts it on that line, with the gap's own normal.
  SEGCIRCLE_NOINLINE void line_up(const Point& from, const Blocker<Point>& stop,
                                  const Blocker<Point>& last,
                                  Landing<Point>& landing) const noexcept {
    using namespace plain;
    // A point is never led between two obstacles that touch.
    if (is_zero(radius_)) return;
    const std::size_t axis = largest_axis_of(stop.normal);
    const bool faces_up = !is_negative(coordinates_of(stop.normal)[axis]);
    const auto& [floor, floor_radius] = (faces_up ? stop : last).shape;
    const auto along = [axis](const Point& point) { return coordinates_of(point)[axis]; };
    const double line = sum(most(along(floor.start), along(floor.end)), sum(floor_radius, radius_));
    const auto passes = [&](const Blocker<Point>& lip) {
      const auto& [start, end] = lip.shape.axis;
      const Traveller<Point> way =
          leg(with_coordinate(start, axis, line), with_coordinate(end, axis, line));
      const Contact contact = contact_of(query_for(way, lip));
      return contact == Contact::apart || contact == Contact::touch;
    };
    const auto& [top, top_radius] = (faces_up ? last : stop).shape;
    const double shift = from_bits(magnitude_bits(difference(line, along(landing.place))));
    if (is_less(product(8 * few_ulps, ulp_of(landing.size)), shift) ||
        !is_less(line, least(along(top.start), along(top.end))) || !passes(stop) || !passes(last))
      return;
    const Point place = with_coordinate(landing.place, axis, line);
    if (!coincide(place, from) && !is_clear(from, place, stop)) return;
    landing.place = place;
    landing.normal = with_coordinate(Point{}, axis, faces_up ? 1 : -1);
    landing.is_in_a_gap = true;
  }

 private:
  [[nodiscard]] SEGCIRCLE_INLINE Traveller<Point> leg(const Point& from,
                                                      const Point& to) const noexcept {
    return {{as<Point>(from), as<Point>(to), Form::segment}, radius_};
  }

  static AtCapsule<Point> query_for(const Traveller<Point>& way,
                                    const Blocker<Point>& stop) noexcept {
    return Shapes<Point>::impact(mover_of(way), stop.shape);
  }

  static double time_of(const Blocker<Point>& stop, const Traveller<Point>& way) noexcept {
    if (!is_negative(stop.t)) return stop.t;
    const auto impact = impact_of(query_for(way, stop));
    return impact ? impact->t : 0;
  }

  /// Impacts that round alike are ordered exactly. At a seam, the next wall's round end is met only
  /// just after this one's side, and has another normal.
  SEGCIRCLE_NOINLINE static bool comes_before(const Blocker<Point>& a, const Blocker<Point>& b,
                                              const Traveller<Point>& way) noexcept {
    using namespace plain;
    // Rounding keeps order. The axis must not depend on the floating-point mode, as a course's may.
    const Point motion = minus(way.path.aim, way.path.start);
    const std::size_t axis = largest_axis_of(motion);
    const auto progress = [&](const Point& center) {
      const double place = coordinates_of(center)[axis];
      return is_negative(coordinates_of(motion)[axis]) ? negated(place) : place;
    };
    const auto compare_exactly = [&] {
      return compare_times(query_for(way, a), query_for(way, b), StartInside::hit);
    };
    return wins(progress(a.center), a.obstacle, progress(b.center), b.obstacle, compare_exactly);
  }

  /// Whether the leg would break the first promise. It may end just touching.
  template <class Query>
  static bool is_blocked(const Query& query) noexcept {
    const Contact contact = contact_of(query);
    if (contact != (has_no_reach(query) ? Contact::touch : Contact::overlap)) return false;
    Query at_the_start = query;
    at_the_start.aim = query.start;
    return !meets(at_the_start) || stop_within(query, contact).has_value();
  }

  /// The obstacle that stopped the mover is the likeliest to block it, so that is asked first.
  [[nodiscard]] SEGCIRCLE_NOINLINE bool is_clear(const Point& from, const Point& to,
                                                 const Blocker<Point>& likeliest) const noexcept {
    const Traveller<Point> way = leg(from, to);
    if (any_unknown(to) || is_blocked(query_for(way, likeliest))) return false;
    Course<Point> course(way);
    search_along(scene_, &course, 1, Copies::first,
                 [&](std::size_t /*path*/, const auto& shape, std::size_t number) {
                   if (number != likeliest.obstacle &&
                       is_blocked(Shapes<Point>::impact(mover_of(way), shape)))
                     course.stop();
                 });
    return !course.is_over();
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
