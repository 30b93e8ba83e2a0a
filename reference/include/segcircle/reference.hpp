// segcircle's answers, computed in exact rationals by another route. Slow, and meant for tests.
// The names and meanings are those of <segcircle/segcircle.hpp>.
#pragma once

#include "segcircle/types.hpp"

namespace segcircle::reference {

namespace detail {
Problem validate(const Ray& ray, const Circle& circle);
Relation classify(const Ray& ray, const Circle& circle);
}  // namespace detail

[[nodiscard]] Problem validate(const Segment& segment, const Circle& circle);
[[nodiscard]] Relation classify(const Segment& segment, const Circle& circle);
[[nodiscard]] bool intersects(const Segment& segment, const Circle& circle);
[[nodiscard]] bool intersects_outline(const Segment& segment, const Circle& circle);

// The same for rays. These are templates only so that bare braces mean a segment.

template <class = void>
[[nodiscard]] Problem validate(const Ray& ray, const Circle& circle) {
  return detail::validate(ray, circle);
}

template <class = void>
[[nodiscard]] Relation classify(const Ray& ray, const Circle& circle) {
  return detail::classify(ray, circle);
}

template <class = void>
[[nodiscard]] bool intersects(const Ray& ray, const Circle& circle) {
  const Contact contact = detail::classify(ray, circle).contact;
  return contact == Contact::touch || contact == Contact::overlap;
}

template <class = void>
[[nodiscard]] bool intersects_outline(const Ray& ray, const Circle& circle) {
  return detail::classify(ray, circle).crossings > 0;
}

}  // namespace segcircle::reference
