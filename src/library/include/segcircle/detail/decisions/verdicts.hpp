// The verdicts: the first filter inline, and a call for whatever it leaves undecided.
//
// Structs here are not declared const, because g++ would then keep them in memory.
#pragma once

#include <array>
#include <cstring>

#include "segcircle/detail/decisions/capsule_filter.hpp"
#include "segcircle/detail/decisions/first_filter.hpp"
#include "segcircle/detail/decisions/validity.hpp"
#include "segcircle/types.hpp"

namespace segcircle::detail {

// These take any input. The library holds their code, which is in queries/relations.hpp.
template <class Query>
SEGCIRCLE_PURE Contact contact_in_close_call(const Query& query) noexcept;
template <class Query>
SEGCIRCLE_PURE Relation relation_in_close_call(const Query& query) noexcept;

/// x and y are stored as one, because the callee loads them so, and would stall on two stores.
template <class Point>
SEGCIRCLE_INLINE Point unfenced(FencedPair a) noexcept {
  Point point{};
  std::memcpy(static_cast<void*>(&point), &a, sizeof a);
  return point;
}

template <class Point>
SEGCIRCLE_INLINE Point unfenced(const Pair<Fenced>& a) noexcept {
  return unfenced<Point>(FencedPair(a.x.value(), a.y.value()));
}

template <class Point, class Plane>
SEGCIRCLE_INLINE Point unfenced(const Triple<Plane, Fenced>& a) noexcept {
  auto point = unfenced<Point>(a.xy);
  point.z = a.z.value();
  return point;
}

// A query again, from the registers that the filter holds. A call that took the caller's own shapes
// would make the caller store them before every test, and not just before the rare call.

template <class Point, class Vector>
SEGCIRCLE_INLINE Shot<Point> stored(const Shot<Vector, Fenced>& in) noexcept {
  return {unfenced<Point>(in.start), unfenced<Point>(in.aim), unfenced<Point>(in.center),
          in.radius.value(), in.form};
}

template <class Point, class Vector>
SEGCIRCLE_INLINE Sweep<Point> stored(const Sweep<Vector, Fenced>& in) noexcept {
  return {unfenced<Point>(in.start),      unfenced<Point>(in.aim), unfenced<Point>(in.target_start),
          unfenced<Point>(in.target_end), in.radius.value(),       in.target_radius.value()};
}

template <class Point, class Vector>
SEGCIRCLE_INLINE AtCapsule<Point> stored(const AtCapsule<Vector, Fenced>& in) noexcept {
  return {unfenced<Point>(in.start),
          unfenced<Point>(in.aim),
          unfenced<Point>(in.axis_start),
          unfenced<Point>(in.axis_end),
          in.radius.value(),
          in.target_radius.value(),
          in.form};
}

SEGCIRCLE_INLINE bool is_meeting(Contact contact) noexcept {
  return contact == Contact::touch || contact == Contact::overlap;
}

/// Where the filter is certain that they meet. It finds no tie, but for two bare lines that cross.
template <class Query>
SEGCIRCLE_INLINE Contact contact_if_certain(const Query& /*query*/) noexcept {
  return Contact::overlap;
}
SEGCIRCLE_INLINE Contact contact_if_certain(const AtCapsule<Point>& query) noexcept {
  return has_no_reach(query) ? Contact::touch : Contact::overlap;
}

/// `in` is the query in fenced numbers.
template <class Query, class Inputs>
SEGCIRCLE_INLINE Contact contact_in(const Query& query, const Inputs& in) noexcept {
  Guess guess = guess_path(in);
  if (SEGCIRCLE_LIKELY(guess.is_certain)) {
    return guess.is_negative ? Contact::apart : contact_if_certain(query);
  }
  return contact_in_close_call(stored<PointOf<Query>>(in));
}

template <class Query>
SEGCIRCLE_INLINE Contact contact_of(const Query& query) noexcept {
  return contact_in(query, query.in(AsFenced()));
}

template <class Query>
SEGCIRCLE_INLINE bool meets(const Query& query) noexcept {
  auto in = query.in(AsFenced());
  Guess guess = guess_path(in);
  if (SEGCIRCLE_LIKELY(guess.is_certain)) return !guess.is_negative;
  return is_meeting(contact_in_close_call(stored<PointOf<Query>>(in)));
}

constexpr Relation relation_of(Contact contact, Side start, Side end) noexcept {
  if (contact == Contact::touch) return {contact, start, end, 1};
  if (contact != Contact::overlap) return {contact, Side::outside, Side::outside, 0};
  // From a point strictly inside, the way to an end that is not meets the outline once.
  return {contact, start, end, (start == Side::inside ? 0 : 1) + (end == Side::inside ? 0 : 1)};
}

/// By the sign bits of three margins: the start's, the end's and, highest, the path's.
inline constexpr std::array<Relation, 8> clear_relations = [] {
  std::array<Relation, 8> relations{};
  for (unsigned signs = 0; signs < relations.size(); ++signs) {
    relations[signs] = relation_of(signs >= 4 ? Contact::apart : Contact::overlap,
                                   (signs & 1) != 0 ? Side::outside : Side::inside,
                                   (signs & 2) != 0 ? Side::outside : Side::inside);
  }
  return relations;
}();

/// Whether an ordinary case hits is a coin toss, so all three margins are taken, with no branch.
template <class Query>
SEGCIRCLE_INLINE Relation relate(const Query& query) noexcept {
  auto in = query.in(AsFenced());
  Terms<Fenced> terms = filter_terms(in);
  Guess path = guess_path(in, terms);
  Filtered<FencedPair> ends = filter_ends(in, terms);
  if (SEGCIRCLE_LIKELY(path.is_certain && sign_bits(ends.bound - absolute(ends.value)) == 3)) {
    return clear_relations[sign_bits(ends.value) | (in.has_end() ? 0U : 2U) |
                           (path.is_negative ? 4U : 0U)];
  }
  return relation_in_close_call(stored<PointOf<Query>>(in));
}

/// A capsule's filter says nothing of the ends.
template <class Point>
SEGCIRCLE_INLINE Relation relate(const AtCapsule<Point>& query) noexcept {
  return relation_in_close_call(query);
}

}  // namespace segcircle::detail
