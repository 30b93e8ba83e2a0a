// The reference's distances between two curves. It lists every pair of places where the distance
// could be least or greatest.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "curves.hpp"

namespace segcircle::reference::arcs {

inline RootSum length_of(const Xy& v) { return RootSum::root(Fraction(1), norm(v)); }
inline RootSum radius_of(const Curve& round) {
  return RootSum::root(Fraction(1), round.squared_radius);
}
inline RootSum magnitude_of(const RootSum& a) { return Fraction(a.sign()) * a; }

/// A place on a curve, on a line that is perpendicular to it and to another curve. `position` is a
/// length along that line.
struct Station {
  Spot spot;
  RootSum position;
};

/// The stations of `own`, in order, on the line from `origin` along `way`. That line passes through
/// its centre, or is perpendicular to it.
inline std::vector<Station> stations_on(const Curve& own, const Xy& origin, const Xy& way) {
  const auto position_of = [&](const Xy& p) {
    return RootSum::root(dot(p - origin, way), Fraction(1) / norm(way));
  };
  if (own.turn == 0) {
    const Xy foot = own.foot_of(origin);
    if (!own.holds({foot})) return {};
    return {{{foot}, position_of(foot)}};
  }
  std::vector<Station> stations;
  for (const Spot& spot : own.held(own.center, way, own.squared_radius / norm(way))) {
    const Fraction side(dot(spot.way, way).sign());
    stations.push_back({spot, position_of(own.center) + side * radius_of(own)});
  }
  return stations;
}

/// The direction of the line that is perpendicular to both. Zero if there is none, or many.
inline Xy common_normal(const Curve& a, const Curve& b) {
  if (a.turn != 0 && b.turn != 0) return b.center - a.center;
  return a.turn == b.turn ? Xy{} : left_of(a.turn == 0 ? a.chord() : b.chord());
}

/// If the curves do not meet, the least of these is their distance.
inline std::vector<RootSum> distances_between(const Curve& a, const Curve& b) {
  const auto with_ends = [](const Curve& curve) {
    std::vector<Curve> parts{curve};
    if (!curve.is_point()) parts.push_back(point_at(curve.start));
    if (!curve.is_whole() && !curve.is_ray) parts.push_back(point_at(curve.end));
    return parts;
  };
  std::vector<RootSum> distances;
  for (const Curve& one : with_ends(a)) {
    for (const Curve& other : with_ends(b)) {
      const Xy origin = one.turn != 0 ? one.center : other.center, way = common_normal(one, other);
      if (way == Xy{}) continue;
      for (const Station& from : stations_on(one, origin, way)) {
        for (const Station& to : stations_on(other, origin, way))
          distances.push_back(magnitude_of(to.position - from.position));
      }
    }
  }
  return distances;
}

/// How far `own` lies to the right of the other's whole circle or line, in multiples of `unit`: at
/// its start, at each turning point, and at its end.
inline std::vector<double> heights_over(const Curve& own, const Curve& other,
                                        const Fraction& unit) {
  std::vector<double> heights;
  const auto add = [&](const RootSum& height) {
    heights.push_back(((Fraction(1) / unit) * height).nearest_double());
  };
  const Xy right = Xy{} - left_of(other.chord());
  const auto over_circle = [&](const RootSum& from_center) {
    return Fraction(other.turn) * (from_center - radius_of(other));
  };
  const auto at = [&](const Xy& p) {
    if (other.turn != 0) return over_circle(length_of(p - other.center));
    return RootSum::root(dot(p - other.start, right), Fraction(1) / norm(right));
  };
  add(at(own.start));
  if (const Xy way = common_normal(own, other); !(way == Xy{})) {
    const bool is_round = other.turn != 0;
    for (const Station& station :
         stations_on(own, is_round ? other.center : other.start, is_round ? way : right))
      add(is_round ? over_circle(magnitude_of(station.position)) : station.position);
  }
  add(at(own.end));
  const int far_side = other.turn != 0 ? other.turn : dot(own.chord(), right).sign();
  if (own.is_ray && far_side != 0) heights.back() = far_side * HUGE_VAL;
  // A whole circle may cross on either side of its start.
  if (own.is_whole()) {
    for (const double height : std::vector(heights)) heights.push_back(height);
  }
  return heights;
}

/// The greatest h such that they go from h or more down to −h or less, or with −1 for `sign`, up.
inline double deepest_fall(const std::vector<double>& heights, int sign) {
  double highest = -HUGE_VAL, deepest = 0;
  for (const double height : heights) {
    deepest = std::max(deepest, std::min(highest, -sign * height));
    highest = std::max(highest, sign * height);
  }
  return deepest;
}

/// A crossing lasts while each curve still passes from one side of the other's circle to the other.
inline double depth_of_crossing(const Curve& a, const Curve& b, const Fraction& unit) {
  if (a.is_point() || b.is_point()) return 0;
  const std::vector<double> along = heights_over(a, b, unit), across = heights_over(b, a, unit);
  return std::max(std::min(deepest_fall(along, +1), deepest_fall(across, -1)),
                  std::min(deepest_fall(along, -1), deepest_fall(across, +1)));
}

}  // namespace segcircle::reference::arcs
