// What a cast reports, from the verdicts alone: the table under "Starting inside" in
// docs/library.md.
#pragma once

#include "segcircle/detail/decisions/verdicts.hpp"
#include "segcircle/detail/formulas/meeting.hpp"

namespace segcircle::detail {

enum class Outcome {
  nothing,
  inside,   ///< At the start, with no normal.
  leaving,  ///< At the start, on the outline, and not mirrored.
  entry,
  exit,
};

/// For a path that meets the disk. From the outline, it heads inward exactly if it overlaps.
template <class Point>
SEGCIRCLE_INLINE Outcome outcome_of(const Shot<Point>& shot, Contact contact, Side start,
                                    StartInside start_inside) noexcept {
  if (start == Side::outside) return Outcome::entry;
  if (start_inside == StartInside::exit) {
    if (side_of_end(shot) == Side::inside) return Outcome::nothing;
    return is_point(shot) ? Outcome::leaving : Outcome::exit;
  }
  if (start == Side::on && contact == Contact::overlap) return Outcome::entry;
  if (start_inside == StartInside::ignore) return Outcome::nothing;
  return start == Side::inside ? Outcome::inside : Outcome::leaving;
}

SEGCIRCLE_INLINE bool is_crossing(Outcome outcome) noexcept {
  return outcome == Outcome::entry || outcome == Outcome::exit;
}

SEGCIRCLE_INLINE Root root_of(Outcome outcome) noexcept {
  return outcome == Outcome::entry ? Root::entry : Root::exit;
}

}  // namespace segcircle::detail
