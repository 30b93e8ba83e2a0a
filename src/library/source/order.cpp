// Which of two hits on one path comes first: see "Ordering hits" in docs/derivation.md.
#include "cast_rule.hpp"
#include "exact_line.hpp"
#include "segcircle/detail/casts.hpp"
#include "surd.hpp"

namespace segcircle::detail {
namespace {

/// L·t, as p + s.
struct Reach {
  Exact<2> p;
  Radical<4> s;
};

template <class Path>
Reach reach_of(const Path& path, const Circle& circle, StartInside start_inside) noexcept {
  const Outcome outcome = outcome_of(path, circle, contact_of(path, circle),
                                     side_of(start_of(path), circle), start_inside);
  if (outcome != Outcome::entry && outcome != Outcome::exit)
    return {Exact<2>(0), {Sign::zero, Exact<4>(0)}};
  const ExactLine line(query_of(path, circle));
  const Exact<4> discriminant =
      line.r * line.r * dot(line.d, line.d) - square(cross(line.a, line.d));
  const Sign sign = outcome == Outcome::entry ? opposite(discriminant.sign()) : discriminant.sign();
  return {dot(line.a, line.d), {sign, discriminant}};
}

}  // namespace

template <class Path>
bool hits_sooner(const Path& path, const Circle& circle, const Circle& other,
                 StartInside start_inside) noexcept {
  const auto [p1, s1] = reach_of(path, circle, start_inside);
  const auto [p2, s2] = reach_of(path, other, start_inside);
  // Is (p1 − p2) + s1 < s2? By the signs of the two sides, or else by their squares.
  const Exact<2> lead = p1 - p2;
  const Sign left = sign_of_sum(lead, s1);
  if (left != s2.sign || left == Sign::zero) return left < s2.sign;
  const auto cross_term = radical((lead + lead).negated_if(s1.sign == Sign::negative), s1.square);
  return sign_of_sum(lead * lead + s1.square - s2.square, cross_term) == opposite(left);
}

template bool hits_sooner(const Segment&, const Circle&, const Circle&, StartInside) noexcept;
template bool hits_sooner(const Ray&, const Circle&, const Circle&, StartInside) noexcept;

}  // namespace segcircle::detail
