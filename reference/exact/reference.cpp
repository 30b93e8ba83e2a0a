#include "segcircle/reference.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>

#include "geometry.hpp"

namespace segcircle::reference {
namespace {

using Rational = boost::multiprecision::number<boost::multiprecision::cpp_rational_backend,
                                               boost::multiprecision::et_off>;

template <class Path>
Relation relation_of(const Path& path, const Circle& circle) {
  if (reference::validate(path, circle) != Problem::none) return geometry::invalid_relation;
  return geometry::scene_of<Rational>(path, circle).relation();
}

}  // namespace

Problem validate(const Segment& segment, const Circle& circle) {
  for (const double number : {segment.start.x, segment.start.y, segment.end.x, segment.end.y,
                              circle.center.x, circle.center.y, circle.radius}) {
    if (!std::isfinite(number)) return Problem::not_finite;
  }
  return circle.radius < 0 ? Problem::negative_radius : Problem::none;
}

Problem detail::validate(const Ray& ray, const Circle& circle) {
  return reference::validate(Segment{ray.origin, {ray.direction.x, ray.direction.y}}, circle);
}

Relation classify(const Segment& segment, const Circle& circle) {
  return relation_of(segment, circle);
}

Relation detail::classify(const Ray& ray, const Circle& circle) { return relation_of(ray, circle); }

bool intersects(const Segment& segment, const Circle& circle) {
  return validate(segment, circle) == Problem::none &&
         geometry::scene_of<Rational>(segment, circle).contact() != Contact::apart;
}

bool intersects_outline(const Segment& segment, const Circle& circle) {
  return classify(segment, circle).crossings > 0;
}

}  // namespace segcircle::reference
