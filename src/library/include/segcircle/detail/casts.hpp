// The queries that return numbers: a miss is settled inline, and the rest by a call.
#pragma once

#include <optional>

#include "segcircle/detail/query.hpp"
#include "segcircle/detail/verdicts.hpp"
#include "segcircle/types.hpp"

namespace segcircle::detail {

SEGCIRCLE_COMPILED Nearest nearest_to(const Query& query) noexcept;

SEGCIRCLE_COMPILED std::optional<double> angle_of_cast(const Query& query, const Relation& relation,
                                                       StartInside start_inside) noexcept;

SEGCIRCLE_COMPILED Box box_of_ray(const Ray& ray) noexcept;

/// For two circles that the cast hits: whether the first is hit at a lesser exact t.
template <class Path>
bool hits_sooner(const Path& path, const Circle& circle, const Circle& other,
                 StartInside start_inside) noexcept;

// For a `Segment` or a `Ray` that meets the disk, with this contact.
template <class Path>
Crossings crossings_within(const Path& path, const Circle& circle, Contact contact) noexcept;
template <class Path>
std::optional<Hit> cast_within(const Path& path, const Circle& circle, Contact contact,
                               StartInside start_inside) noexcept;
template <class Path>
std::optional<Path> bounce_within(const Path& path, const Circle& circle, Contact contact) noexcept;

template <class Path>
SEGCIRCLE_INLINE Crossings crossings_of(const Path& path, const Circle& circle) noexcept {
  const Contact contact = contact_of(path, circle);
  if (!is_meeting(contact)) return {};
  return crossings_within(path, circle, contact);
}

template <class Path>
SEGCIRCLE_INLINE std::optional<Hit> cast(const Path& path, const Circle& circle,
                                         StartInside start_inside) noexcept {
  const Contact contact = contact_of(path, circle);
  if (!is_meeting(contact)) return std::nullopt;
  return cast_within(path, circle, contact, start_inside);
}

template <class Path>
SEGCIRCLE_INLINE std::optional<Path> bounce(const Path& path, const Circle& circle) noexcept {
  const Contact contact = contact_of(path, circle);
  if (!is_meeting(contact)) return std::nullopt;
  return bounce_within(path, circle, contact);
}

}  // namespace segcircle::detail
