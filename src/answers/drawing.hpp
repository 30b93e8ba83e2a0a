// A case of any geometry as SVG, to scale. Space is cut by the plane through the path and the
// centre, and two spheres are seen from the target. A capsule is projected, from its side.
#pragma once

#include <optional>
#include <string>

#include "columns.hpp"
#include "sketch.hpp"

namespace segcircle::answers {

/// What an engine said, to draw beside the answer.
struct Claim {
  std::optional<double> t{};
  std::optional<space::Point> place{};
  std::optional<space::Vector> direction{};
  bool is_normal = false;  ///< Whether `direction` is the normal, or else the reflection.
};

/// The elements for the whole case, and for whatever parts `answer` has.
std::string draw_case(const cases::Case& c, const Answer& answer, const Claim& claim = {});

/// Whether a length would be lost in that picture.
bool is_too_small_to_see(double length, const cases::Case& c);

/// The whole picture, with a close-up of the nearest point where that is needed.
std::string svg_of(const cases::Case& c, const Answer& answer);

}  // namespace segcircle::answers
