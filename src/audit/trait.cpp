#include "trait.hpp"

#include <algorithm>
#include <cmath>

namespace segcircle::audit {

Profile profile_of(const Case& c, const Options& options) {
  const auto [x1, y1, x2, y2, cx, cy, r] = c.first<7>();
  const double largest = cases::magnitudes_of(c).max;
  const double length = std::hypot(x2 - x1, y2 - y1);
  const double to_start = std::hypot(cx - x1, cy - y1);
  const double to_end = std::hypot(cx - x2, cy - y2);

  // Formulas go up to fourth powers of these lengths.
  const double limit = std::ldexp(1, cases::exponent_limit_of(options.precision) / 4 - 2);
  if (largest > limit) return {Trait::overflow};
  for (const double size : {length, to_start, r}) {
    if (size != 0 && size < 1 / limit) return {Trait::underflow};
  }

  const double along = (cx - x1) * (x2 - x1) + (cy - y1) * (y2 - y1);
  const double across = (cx - x1) * (y2 - y1) - (cy - y1) * (x2 - x1);
  double distance = along <= 0 ? to_start : std::abs(across) / length;
  if (along > length * length && options.convention != Convention::ray) distance = to_end;
  double gap = std::abs(r - distance);
  if (must_enter(options.convention)) gap = std::min(gap, std::abs(r - to_start));
  if (options.convention == Convention::outline) {
    gap = std::min(gap, std::abs(r - std::max(to_start, to_end)));
  }

  const double ulp = cases::ulp_of(largest, options.precision);
  // The squares of the case's own numbers are too coarse to show r² − distance².
  const bool cancels = 16 * r < largest && gap * (r + distance) < 16 * ulp * largest;
  const Trait trait = cancels ? Trait::cancellation : Trait::plain;
  return {length == 0 ? Trait::zero_length : trait, length, gap, gap * (r + distance), gap / ulp};
}

}  // namespace segcircle::audit
