// The queries: the filter inline, and a call for whatever it leaves undecided.
#pragma once

#include "segcircle/detail/bits.hpp"
#include "segcircle/detail/filter.hpp"
#include "segcircle/types.hpp"

namespace segcircle::detail {

/// The stages after the filter. They take any input.
SEGCIRCLE_COMPILED Contact contact_in_integers(const Point& point, const Circle& circle) noexcept;
SEGCIRCLE_COMPILED Contact contact_in_integers(const Segment& segment,
                                               const Circle& circle) noexcept;
SEGCIRCLE_COMPILED Contact contact_in_integers(const Ray& ray, const Circle& circle) noexcept;

SEGCIRCLE_INLINE bool is_meeting(Contact contact) noexcept {
  return contact == Contact::touch || contact == Contact::overlap;
}

template <class Shape>
SEGCIRCLE_INLINE bool meets_disk(const Shape& shape, const Circle& circle) noexcept {
  const Estimate margin = estimate_margin(shape, circle);
  if (SEGCIRCLE_LIKELY(is_certain(margin))) return is_positive(margin);
  return is_meeting(contact_in_integers(shape, circle));
}

template <class Shape>
SEGCIRCLE_INLINE Contact contact_of(const Shape& shape, const Circle& circle) noexcept {
  const Estimate margin = estimate_margin(shape, circle);
  if (SEGCIRCLE_LIKELY(is_certain(margin))) {
    return is_positive(margin) ? Contact::overlap : Contact::apart;
  }
  return contact_in_integers(shape, circle);
}

SEGCIRCLE_INLINE Side side_of(const Point& point, const Circle& circle) noexcept {
  const Contact contact = contact_of(point, circle);
  if (contact == Contact::touch) return Side::on;
  return contact == Contact::overlap ? Side::inside : Side::outside;
}

SEGCIRCLE_INLINE bool is_zero(const Vector& vector) noexcept {
  return (magnitude_bits(vector.x) | magnitude_bits(vector.y)) == 0;
}

SEGCIRCLE_INLINE Point start_of(const Segment& segment) noexcept { return segment.start; }
SEGCIRCLE_INLINE Point start_of(const Ray& ray) noexcept { return ray.origin; }

SEGCIRCLE_INLINE Side side_of_end(const Segment& segment, const Circle& circle) noexcept {
  return side_of(segment.end, circle);
}
SEGCIRCLE_INLINE Side side_of_end(const Ray& ray, const Circle& circle) noexcept {
  return is_zero(ray.direction) ? side_of(ray.origin, circle) : Side::outside;
}

template <class Path>
SEGCIRCLE_INLINE Relation relate(const Path& path, const Circle& circle) noexcept {
  const Contact contact = contact_of(path, circle);
  if (!is_meeting(contact)) return {contact, Side::outside, Side::outside, 0};
  const Side start = side_of(start_of(path), circle);
  const Side end = side_of_end(path, circle);
  // From a point strictly inside, the way to an end that is not meets the outline once.
  const int ways_out = (start == Side::inside ? 0 : 1) + (end == Side::inside ? 0 : 1);
  return {contact, start, end, contact == Contact::touch ? 1 : ways_out};
}

}  // namespace segcircle::detail
