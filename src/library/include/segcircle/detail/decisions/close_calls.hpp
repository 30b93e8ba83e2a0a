// The verdicts that the first filter leaves undecided.
#pragma once

#include "segcircle/detail/decisions/stages.hpp"
#include "segcircle/detail/decisions/verdicts.hpp"
#include "segcircle/detail/formulas/predicates.hpp"

namespace segcircle::detail {

// Near a tie the sign is a coin toss, so it becomes a contact by a cast, not by a branch.
static_assert(static_cast<Contact>(Sign::negative) == Contact::apart &&
              static_cast<Contact>(Sign::zero) == Contact::touch &&
              static_cast<Contact>(Sign::positive) == Contact::overlap &&
              static_cast<Contact>(Sign::undecided) == Contact::invalid);

template <class Query>
Contact contact_in_close_call(const Query& query) noexcept {
  if (has_negative_radius(query)) return Contact::invalid;
  return static_cast<Contact>(climb<Margin>(query));
}

template <class Query>
Relation relation_in_close_call(const Query& query) noexcept {
  const Contact contact = contact_of(query);
  if (!is_meeting(contact)) return relation_of(contact, Side::outside, Side::outside);
  return relation_of(contact, side_of_start(query), side_of_end(query));
}

}  // namespace segcircle::detail
