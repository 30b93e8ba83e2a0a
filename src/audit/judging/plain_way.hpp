// The way that a mover takes through a room, if it meets only the sides of walls in one line. That
// way needs no loop, so it is worked out here, and owes nothing to the library's moves.
#pragma once

#include "answers/sketch.hpp"
#include "audit/options.hpp"

namespace segcircle::audit {

class PlainWay {
 public:
  /// A wall counts as met if the way comes within `margin` of touching it.
  PlainWay(const Case& room, cases::Response response, double margin, double ulp);

  /// If not, the way is not the right one, and nothing is known of the end.
  [[nodiscard]] bool is_plain() const { return !meets_another_wall_; }

  /// Whether it meets two walls that are in line.
  [[nodiscard]] bool passes_a_seam() const { return walls_met_ == 2; }

  /// How far `end` falls short of the right end, as a backward error. For a way that is plain.
  [[nodiscard]] answers::Real shortfall_of(const Point& end) const;

 private:
  using Real = answers::Real;
  using Xyz = answers::Xyz;

  int exponent_;  ///< All lengths here are times this power of two, so that none overflows.
  bool bounces_, is_turned_ = false;
  Xyz motion_, normal_, end_;
  Real shortest_wall_ = 0;
  Real bump_ = 0;  ///< How far a seam that is uneven by what is allowed could throw the end.
  int walls_met_ = 0;
  bool meets_another_wall_ = false;
};

}  // namespace segcircle::audit
