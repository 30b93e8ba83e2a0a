#include "segcircle/reference.hpp"

#include <boost/multiprecision/cpp_bin_float.hpp>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>

#include "queries.hpp"

namespace segcircle::reference {

Problem validate(const Segment& segment, const Circle& circle) {
  for (const double number : {segment.start.x, segment.start.y, segment.end.x, segment.end.y,
                              circle.center.x, circle.center.y, circle.radius}) {
    if (!std::isfinite(number)) return Problem::not_finite;
  }
  return circle.radius < 0 ? Problem::negative_radius : Problem::none;
}

template <>
Problem validate(const Ray& ray, const Circle& circle) {
  return validate(Segment{ray.origin, {ray.direction.x, ray.direction.y}}, circle);
}

namespace {

namespace mp = boost::multiprecision;

using Rational = mp::number<mp::cpp_rational_backend, mp::et_off>;
using OnSegments = Queries<Rational, Segment>;
using OnRays = Queries<Rational, Ray>;

/// In 50 digits, so that the last rounding is the only one that shows.
template <class Path>
std::optional<double> angle_of(const Path& path, const Circle& circle, StartInside mode) {
  if (reference::validate(path, circle) != Problem::none) return std::nullopt;
  const auto scene = geometry::scene_of<Rational>(path, circle);
  const auto report = report_of(scene, mode);
  if (!report) return std::nullopt;
  const Rational cosine2 =
      report->root == 0 ? 1 : geometry::Meeting(scene, report->root).squared_cosine();
  const auto root_of = [](const Rational& square) {
    return sqrt(mp::cpp_bin_float_50(numerator(square)) /
                mp::cpp_bin_float_50(denominator(square)));
  };
  return static_cast<double>(atan2(root_of(1 - cosine2), root_of(cosine2)));
}

}  // namespace

Relation classify(const Segment& segment, const Circle& circle) {
  return OnSegments::classify(segment, circle);
}

bool intersects(const Segment& segment, const Circle& circle) {
  return OnSegments::intersects(segment, circle);
}

bool intersects_outline(const Segment& segment, const Circle& circle) {
  return OnSegments::classify(segment, circle).crossings > 0;
}

Nearest find_nearest(const Segment& segment, Point point) {
  return OnSegments::find_nearest(segment, point);
}

Crossings find_crossings(const Segment& segment, const Circle& circle) {
  return OnSegments::find_crossings(segment, circle);
}

std::optional<Hit> raycast(const Segment& segment, const Circle& circle, StartInside mode) {
  return OnSegments::raycast(segment, circle, mode);
}

std::optional<double> incidence_angle(const Segment& segment, const Circle& circle,
                                      StartInside mode) {
  return angle_of(segment, circle, mode);
}

std::optional<Segment> bounce_off(const Segment& segment, const Circle& circle) {
  return OnSegments::bounce_off(segment, circle);
}

template <>
Relation classify(const Ray& ray, const Circle& circle) {
  return OnRays::classify(ray, circle);
}

template <>
bool intersects(const Ray& ray, const Circle& circle) {
  return OnRays::intersects(ray, circle);
}

template <>
bool intersects_outline(const Ray& ray, const Circle& circle) {
  return OnRays::classify(ray, circle).crossings > 0;
}

template <>
Nearest find_nearest(const Ray& ray, Point point) {
  return OnRays::find_nearest(ray, point);
}

template <>
Crossings find_crossings(const Ray& ray, const Circle& circle) {
  return OnRays::find_crossings(ray, circle);
}

template <>
std::optional<Hit> raycast(const Ray& ray, const Circle& circle, StartInside mode) {
  return OnRays::raycast(ray, circle, mode);
}

template <>
std::optional<double> incidence_angle(const Ray& ray, const Circle& circle, StartInside mode) {
  return angle_of(ray, circle, mode);
}

template <>
std::optional<Ray> bounce_off(const Ray& ray, const Circle& circle) {
  return OnRays::bounce_off(ray, circle);
}

}  // namespace segcircle::reference
