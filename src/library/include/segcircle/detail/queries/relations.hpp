// The verdicts that the first filter leaves undecided.
#pragma once

#include "segcircle/detail/obstacles/capsule.hpp"
#include "segcircle/detail/queries/compiled.hpp"

namespace segcircle::detail {

template <class Query>
Contact contact_in_close_call(const Query& query) noexcept {
  return exact_contact(query);
}

/// A ray ends outside, unless it goes nowhere.
template <class Query>
SEGCIRCLE_INLINE Side side_of_end(const Query& query) noexcept {
  if (query.has_end()) return side_of_start(at_end(query));
  return is_point(query) ? side_of_start(query) : Side::outside;
}

template <class Query>
Relation relation_in_close_call(const Query& query) noexcept {
  const Contact contact = contact_of(query);
  if (!is_meeting(contact)) return relation_of(contact, Side::outside, Side::outside);
  return relation_of(contact, side_of_start(query), side_of_end(query));
}

}  // namespace segcircle::detail
