#include "fast_reference.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_bin_float.hpp>

#include "colliding.hpp"
#include "queries.hpp"

namespace segcircle::fast_reference {
namespace {

using reference::Fraction;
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

template <class Path>
bool hits_sooner(const Path& path, const Circle& circle, const Circle& other, StartInside mode) {
  return reference::geometry::is_sooner(time_of(scene_of<Fraction>(path, circle), mode),
                                        time_of(scene_of<Fraction>(path, other), mode));
}
template bool hits_sooner(const Segment&, const Circle&, const Circle&, StartInside);
template bool hits_sooner(const Ray&, const Circle&, const Circle&, StartInside);

template <class Path, class>
Gaps measure_gaps(const Path& path, const BallFor<Path>& ball, double ulp) {
  const auto scene = scene_of<Fraction>(path, ball);
  const Fraction start = scene.squared_distance_at(Fraction(0));
  const Fraction end = scene.squared_distance_at(Fraction(1));
  return {gap_between(scene.radius, scene.squared_distance_at(scene.nearest_t()), ulp),
          gap_between(scene.radius, start, ulp),
          gap_between(scene.radius, std::max(start, end), ulp)};
}

bool intersects(const Ray& ray, const Wall& wall) {
  const auto& [origin, direction] = ray;
  const auto encounter =
      reference::encounter_of(MovingCircle{{origin, {direction.x, direction.y}}, 0}, wall);
  if (problem_of(encounter) != Problem::none) return false;
  // In this time, the slowest ray leaves the largest wall behind.
  const Fraction long_time(1, 1, 2110);
  auto motion = reference::geometry::motion_of<Fraction>(encounter);
  motion.own = long_time * reference::geometry::exactly<Fraction>(direction);
  return motion.relation().contact != Contact::apart;
}

Relation classify(const reference::Encounter& encounter) {
  return reference::geometry::relation_of<Fraction>(encounter);
}

std::optional<space::Impact> find_impact(const reference::Encounter& encounter) {
  return reference::geometry::impact_of<Fraction>(encounter);
}

bool impacts_sooner(const reference::Encounter& first, const reference::Encounter& second) {
  const auto time_of =
      [](const reference::Encounter& encounter) -> reference::geometry::Time<Fraction> {
    const auto collision = collide(reference::geometry::motion_of<Fraction>(encounter));
    if (!collision) return {Fraction(2), -1, Fraction(0)};
    return {collision->t.plain, -1, collision->t.square};
  };
  return reference::geometry::is_sooner(time_of(first), time_of(second));
}

Gaps measure_gaps(const reference::Encounter& encounter, double ulp) {
  const auto motion = reference::geometry::motion_of<Fraction>(encounter);
  const auto legs = motion.legs();
  const Fraction start = legs.front().offset.squared_distance_at(Fraction(0));
  const Fraction end = legs.back().offset.squared_distance_at(Fraction(1));
  Fraction least = start;
  for (const auto& leg : legs) least = std::min(least, leg.least_square());
  return {gap_between(motion.reach(), least, ulp), gap_between(motion.reach(), start, ulp),
          gap_between(motion.reach(), std::max(start, end), ulp)};
}

// NOLINTBEGIN(bugprone-macro-parentheses): a type takes none.
#define INSTANTIATE_FOR(Path)                                                          \
  template Relation classify(const Path&, const BallFor<Path>&);                       \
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
