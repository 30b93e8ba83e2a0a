#include "cause.hpp"

#include <array>

namespace segcircle::audit {
namespace {

constexpr std::string_view for_sizes = "Extreme sizes", for_tolerances = "Tolerances",
                           for_slips = "Slips in the numbers", for_loops = "A loop";

}  // namespace

Cause cause_for(Trait trait) {
  switch (trait) {
    case Trait::overflow: return {"overflow", "where the numbers are huge", for_sizes};
    case Trait::underflow: return {"underflow", "where the lengths are tiny", for_sizes};
    case Trait::zero_length: return {"zero length", "where the path has no length"};
    case Trait::zero_radius: return {"zero radius", "where the radius is zero", "Points"};
    case Trait::cancellation:
      return {"cancellation at a distance", "where the target is small and far"};
    case Trait::resting: return cause_for(Feature::touching_start);
    default: return {};
  }
}

Cause cause_for(Feature feature) {
  static const std::array<Cause, feature_count> causes{{
      {"a second wall", "where the way meets more than one wall"},
      {"a shot at a corner", "where it meets two walls at once"},
      {"a seam between walls", "where it passes from one wall to the next in line"},
      {"a start that touches", "where the start is just touching"},
      {"a start on the axis", "where the start is at the centre, or on the axis"},
      {"the seam of a side and an end", "where the contact is between the two"},
      {"a tangent line", "where the line is tangent, but the segment stops short"},
      {"t at tangents", "where the path is tangent"},
      {"arcs of one circle", "where the two centres coincide"},
      {"a whole circle", "where an arc's ends meet, or nearly"},
      {"a flat arc", "where an arc is straight, or nearly"},
  }};
  return causes.at(static_cast<std::size_t>(feature));
}

Cause cause_for(Slip slip) {
  static const std::array<Cause, slip_count> causes{{
      {},
      {"unreadable numbers", "that could not all be used", for_slips},
      {"numbers that are not finite", "that include NaN or an infinity"},
      {"a flipped normal", "that are right with the normal negated", for_slips},
      {"an unnormalised normal", "that are right with the normal scaled to length 1", for_slips},
      {"the wrong root", "that are those of the other crossing", for_slips},
      {"t in other units", "that give a distance, where t runs from 0 to 1", for_slips},
      {"t in other units", "that give a multiple of t, which runs from 0 to 1", for_slips},
      {"too few digits", "that are right as far as they are printed; print 17 digits (%.17g)",
       for_slips},
      {"a wall that is missed", "where the mover goes through a wall"},
      {"an impact that is late or missed", "where the mover is left overlapping a wall"},
      {"motion that is lost", "where the mover falls short of the right end"},
      {"stopping at an impact", "where the mover stays at its first contact"},
  }};
  return causes.at(static_cast<std::size_t>(slip));
}

Cause cause_for(const Tolerance& tolerance, Kind kind) {
  const std::string outcome =
      kind == Kind::false_miss ? "hits are reported as misses" : "misses are reported as hits";
  return {tolerance.name(), "in which " + outcome + ", where " + tolerance.condition(),
          for_tolerances};
}

std::string_view cure_for(const Cause& cause, Geometry geometry) {
  if (!cause.cure.empty()) return cause.cure;
  if (geometry == Geometry::room) return for_loops;
  if (cases::has_arc(geometry)) return "An arc";
  if (cases::has_axis(geometry)) return "A ball at a wall or capsule";
  return cases::is_impact(geometry) ? "A moving pair" : "A cast at a circle or sphere";
}

}  // namespace segcircle::audit
