// A case of arcs in plain floating point, for its picture and for guesses at a fault's cause. None
// of this decides a verdict.
#pragma once

#include <string>
#include <vector>

#include "cases/case.hpp"
#include "columns.hpp"
#include "drawing.hpp"

namespace segcircle::answers {

/// An arc or a segment, at a size near 1.
struct Bow {
  Xyz start, chord;
  /// Of half the angle through which it turns. A whole circle's `chord` is its diameter.
  Real sine = 0, cosine = 1;
  bool is_whole = false;

  [[nodiscard]] Real size() const;
  /// Not finite if it is straight.
  [[nodiscard]] Xyz center() const;
  /// At that share of its length.
  [[nodiscard]] Xyz at(Real share) const;
};

/// The two curves of a case, with its lengths multiplied by 2^`exponent`.
struct Bows {
  explicit Bows(const cases::Case& c);

  int exponent;
  bool is_pair;  ///< The first is an arc too.
  Bow first, second;
};

/// About how far a curve must move to change the number of crossings.
double rough_gap_of_arcs(const cases::Case& c);

/// The elements of a picture of both curves, with whatever parts `answer` has.
std::string draw_arcs(const cases::Case& c, const Answer& answer, const Claim& claim = {});

}  // namespace segcircle::answers
