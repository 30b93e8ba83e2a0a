#include "fast_reference.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_bin_float.hpp>

#include "clearing.hpp"
#include "queries.hpp"

namespace segcircle::fast_reference {
namespace {

using reference::Fraction;
using reference::geometry::motion_of;
using reference::geometry::scene_of;

// More digits than a double, and an exponent that no square overflows.
using Real = boost::multiprecision::number<
    boost::multiprecision::cpp_bin_float<96, boost::multiprecision::digit_base_2>,
    boost::multiprecision::et_off>;

Real approximately(const Fraction& value) {
  return ldexp(Real(value.numerator) / Real(value.denominator), value.exponent);
}

Gap gap_between(const Fraction& radius, const Fraction& squared_distance, double ulp) {
  const Fraction excess = radius * radius - squared_distance;
  if (excess.sign() == 0) return {};
  // r − D = (r² − D²) / (r + D): the one subtraction is exact.
  const Real r = approximately(radius);
  const Real length = abs(approximately(excess)) / (r + sqrt(approximately(squared_distance)));
  return {static_cast<double>(length), static_cast<double>(length / ulp),
          static_cast<double>(length / r)};
}

/// With o for the first offset and v for its rate, the sign of o·v changes if the end moves by
/// o·v / |o|, if the start moves by o·v / |v|, or if the side that it faces turns far enough.
Gap gap_of_heading(const reference::geometry::Motion<Fraction>& motion,
                   const reference::geometry::Scene<Fraction>& offset, double ulp) {
  const Fraction along = dot(offset.start, offset.direction);
  if (along.sign() == 0) return {};
  const Fraction distance = dot(offset.start, offset.start), axis = dot(motion.other, motion.other);
  Fraction rate = std::max(distance, dot(offset.direction, offset.direction));
  if (motion.is_wall && axis.sign() > 0 && dot(offset.start, motion.other).sign() == 0)
    rate = std::max(rate, distance * dot(motion.own, motion.own) / axis);
  const Real length = abs(approximately(along)) / sqrt(approximately(rate));
  return {static_cast<double>(length), static_cast<double>(length / ulp),
          static_cast<double>(length / approximately(motion.reach()))};
}

}  // namespace

template <class Path, class>
Relation classify(const Path& path, const BallFor<Path>& ball) {
  return reference::Queries<Fraction, Path>::classify(path, ball);
}

template <class Path>
typename WorldOfPath<Path>::Nearest find_nearest(const Path& path, PointFor<Path> point) {
  return reference::Queries<Fraction, Path>::find_nearest(path, point);
}

template <class Path>
typename WorldOfPath<Path>::Crossings find_crossings(const Path& path, const BallFor<Path>& ball) {
  return reference::Queries<Fraction, Path>::find_crossings(path, ball);
}

template <class Path>
std::optional<typename WorldOfPath<Path>::Hit> raycast(const Path& path, const BallFor<Path>& ball,
                                                       StartInside mode) {
  return reference::Queries<Fraction, Path>::raycast(path, ball, mode);
}

template <class Path>
std::optional<Path> bounce_off(const Path& path, const BallFor<Path>& ball) {
  return reference::Queries<Fraction, Path>::bounce_off(path, ball);
}

template <class Path, class>
Gaps measure_gaps(const Path& path, const BallFor<Path>& ball, double ulp) {
  const auto scene = scene_of<Fraction>(path, ball);
  const Fraction start = scene.squared_distance_at(Fraction(0));
  const Fraction end = scene.squared_distance_at(Fraction(1));
  return {gap_between(scene.radius, scene.squared_distance_at(scene.nearest_t()), ulp),
          gap_between(scene.radius, start, ulp),
          gap_between(scene.radius, std::max(start, end), ulp)};
}

Relation classify(const reference::Encounter& encounter) {
  return reference::geometry::relation_of<Fraction>(encounter);
}

std::optional<space::Impact> find_impact(const reference::Encounter& encounter) {
  return reference::geometry::impact_of<Fraction>(encounter);
}

std::optional<space::Hit> raycast(const reference::Encounter& encounter, StartInside mode) {
  return reference::geometry::hit_of<Fraction>(encounter, mode);
}

bool is_sooner(const reference::Encounter& first, const reference::Encounter& second,
               StartInside mode) {
  const auto time_of = [mode](const reference::Encounter& encounter) {
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): a miss is the caller's fault, and throws.
    return cast(motion_of<Fraction>(encounter), mode).value().t.as_time();
  };
  return reference::geometry::is_sooner(time_of(first), time_of(second));
}

double clearance(const reference::Encounter& pair) {
  return reference::geometry::clearance_of<Fraction>(pair);
}

bool is_within(const reference::Encounter& pair, double distance) {
  return reference::geometry::is_within<Fraction>(pair, distance);
}

bool is_nearer(const reference::Encounter& first, const reference::Encounter& second) {
  // A clearance has the form of a time: −reach + √square.
  const auto clearance_of = [](const reference::Encounter& pair) {
    const auto motion = motion_of<Fraction>(pair);
    return reference::geometry::Time<Fraction>{-motion.reach(), +1, motion.least_square()};
  };
  return reference::geometry::is_sooner(clearance_of(first), clearance_of(second));
}

Gaps measure_gaps(const reference::Encounter& encounter, double ulp) {
  const auto motion = motion_of<Fraction>(encounter);
  const auto legs = motion.legs();
  const Fraction start = legs.front().offset.squared_distance_at(Fraction(0));
  const Fraction end = legs.back().offset.squared_distance_at(Fraction(1));
  const Fraction least = motion.least_square();
  return {gap_between(motion.reach(), least, ulp), gap_between(motion.reach(), start, ulp),
          gap_between(motion.reach(), std::max(start, end), ulp), least < start,
          gap_of_heading(motion, legs.front().offset, ulp)};
}

// NOLINTBEGIN(bugprone-macro-parentheses): a type takes none.
#define INSTANTIATE_FOR(Path)                                                               \
  template Relation classify(const Path&, const BallFor<Path>&);                            \
  template WorldOfPath<Path>::Nearest find_nearest(const Path&, PointFor<Path>);            \
  template WorldOfPath<Path>::Crossings find_crossings(const Path&, const BallFor<Path>&);  \
  template std::optional<WorldOfPath<Path>::Hit> raycast(const Path&, const BallFor<Path>&, \
                                                         StartInside);                      \
  template Gaps measure_gaps(const Path&, const BallFor<Path>&, double)
// NOLINTEND(bugprone-macro-parentheses)

INSTANTIATE_FOR(Segment);
INSTANTIATE_FOR(Ray);
INSTANTIATE_FOR(space::Segment);
INSTANTIATE_FOR(space::Ray);
INSTANTIATE_FOR(RayThrough<Point>);
INSTANTIATE_FOR(RayThrough<space::Point>);

template std::optional<Segment> bounce_off(const Segment&, const Circle&);
template std::optional<Ray> bounce_off(const Ray&, const Circle&);
template std::optional<space::Segment> bounce_off(const space::Segment&, const space::Sphere&);
template std::optional<space::Ray> bounce_off(const space::Ray&, const space::Sphere&);

}  // namespace segcircle::fast_reference
