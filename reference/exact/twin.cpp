#include "twin.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_bin_float.hpp>

#include "queries.hpp"

namespace segcircle::twin {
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

template <class Path>
Gaps gaps_of(const Path& path, const Circle& circle, double ulp) {
  const auto scene = scene_of<Fraction>(path, circle);
  const Fraction start = scene.squared_distance_at(Fraction(0));
  const Fraction end = scene.squared_distance_at(Fraction(1));
  return {gap_between(scene.radius, scene.squared_distance_at(scene.nearest_t()), ulp),
          gap_between(scene.radius, start, ulp),
          gap_between(scene.radius, std::max(start, end), ulp)};
}

}  // namespace

template <class Path>
Relation classify(const Path& path, const Circle& circle) {
  return reference::Queries<Fraction, Path>::classify(path, circle);
}
template Relation classify(const Segment&, const Circle&);
template Relation classify(const Ray&, const Circle&);

template <class Path>
Nearest find_nearest(const Path& path, Point point) {
  return reference::Queries<Fraction, Path>::find_nearest(path, point);
}
template Nearest find_nearest(const Segment&, Point);
template Nearest find_nearest(const Ray&, Point);

template <class Path>
Crossings find_crossings(const Path& path, const Circle& circle) {
  return reference::Queries<Fraction, Path>::find_crossings(path, circle);
}
template Crossings find_crossings(const Segment&, const Circle&);
template Crossings find_crossings(const Ray&, const Circle&);

template <class Path>
std::optional<Hit> raycast(const Path& path, const Circle& circle, StartInside mode) {
  return reference::Queries<Fraction, Path>::raycast(path, circle, mode);
}
template std::optional<Hit> raycast(const Segment&, const Circle&, StartInside);
template std::optional<Hit> raycast(const Ray&, const Circle&, StartInside);

template <class Path>
std::optional<Path> bounce_off(const Path& path, const Circle& circle) {
  return reference::Queries<Fraction, Path>::bounce_off(path, circle);
}
template std::optional<Segment> bounce_off(const Segment&, const Circle&);
template std::optional<Ray> bounce_off(const Ray&, const Circle&);

template <class Path>
bool hits_sooner(const Path& path, const Circle& circle, const Circle& other, StartInside mode) {
  return is_sooner(scene_of<Fraction>(path, circle), scene_of<Fraction>(path, other), mode);
}
template bool hits_sooner(const Segment&, const Circle&, const Circle&, StartInside);
template bool hits_sooner(const Ray&, const Circle&, const Circle&, StartInside);

Gaps measure_gaps(const Segment& segment, const Circle& circle, double ulp) {
  return gaps_of(segment, circle, ulp);
}

Gaps measure_gaps(const Ray& ray, const Circle& circle, double ulp) {
  return gaps_of(ray, circle, ulp);
}

}  // namespace segcircle::twin
