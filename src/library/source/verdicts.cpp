#include "segcircle/detail/verdicts.hpp"

#include "segcircle/detail/bits.hpp"
#include "stages.hpp"

namespace segcircle::detail {
namespace {

SEGCIRCLE_INLINE Contact climb_stages(const Query& query) noexcept {
  if (is_negative(query.inputs.back())) return Contact::invalid;
  Sign margin = grid_stage(query);
  if (margin == Sign::undecided) {
    if (find_problem(query) != Problem::none) return Contact::invalid;
    margin = ball_stage(query);
  }
  if (margin == Sign::undecided) margin = exact_stage(query);
  return static_cast<Contact>(margin);
}

// Near a tie the sign is a coin toss, so it becomes a contact by a cast, not by a branch.
static_assert(static_cast<Contact>(Sign::negative) == Contact::apart &&
              static_cast<Contact>(Sign::zero) == Contact::touch &&
              static_cast<Contact>(Sign::positive) == Contact::overlap);

}  // namespace

Problem find_problem(const Query& query) noexcept {
  for (const double input : query.inputs) {
    if (!is_finite(input)) return Problem::not_finite;
  }
  return is_negative(query.inputs.back()) ? Problem::negative_radius : Problem::none;
}

Contact contact_in_integers(const Point& point, const Circle& circle) noexcept {
  return contact_in_integers(Segment{point, point}, circle);
}

Contact contact_in_integers(const Segment& segment, const Circle& circle) noexcept {
  return climb_stages(query_of(segment, circle));
}

Contact contact_in_integers(const Ray& ray, const Circle& circle) noexcept {
  return climb_stages(query_of(ray, circle));
}

}  // namespace segcircle::detail
