// What a cast reports, from the verdicts alone: the table under "Starting inside" in
// docs/library.md.
#pragma once

#include "numbers.hpp"
#include "segcircle/detail/verdicts.hpp"

namespace segcircle::detail {

enum class Outcome {
  nothing,
  inside,   ///< At the start, with no normal.
  leaving,  ///< At the start, on the outline, and not mirrored.
  entry,
  exit,
};

/// For a path that meets the disk. From the outline, it heads inward exactly if it overlaps.
/// `end_is_inside()` is asked only if it matters.
template <class EndIsInside>
SEGCIRCLE_INLINE Outcome outcome_of(Contact contact, Side start, EndIsInside end_is_inside,
                                    StartInside start_inside) noexcept {
  if (start == Side::outside) return Outcome::entry;
  if (start_inside == StartInside::exit) return end_is_inside() ? Outcome::nothing : Outcome::exit;
  if (start == Side::on && contact == Contact::overlap) return Outcome::entry;
  if (start_inside == StartInside::ignore) return Outcome::nothing;
  return start == Side::inside ? Outcome::inside : Outcome::leaving;
}

template <class Path>
SEGCIRCLE_INLINE Outcome outcome_of(const Path& path, const Circle& circle, Contact contact,
                                    Side start, StartInside start_inside) noexcept {
  return outcome_of(
      contact, start, [&] { return side_of_end(path, circle) == Side::inside; }, start_inside);
}

SEGCIRCLE_INLINE Root root_of(Outcome outcome) noexcept {
  return outcome == Outcome::entry ? Root::entry : Root::exit;
}

}  // namespace segcircle::detail
