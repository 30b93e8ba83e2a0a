// The reference's crossings of two curves: cross their whole circles or lines, and keep what both
// hold.
#pragma once

#include <algorithm>
#include <vector>

#include "curves.hpp"

namespace segcircle::reference::arcs {

struct Shared {
  std::vector<Spot> spots{};  ///< In order along the first.
  bool overlaps = false;

  [[nodiscard]] bool exists() const { return overlaps || !spots.empty(); }
};

inline bool lies_on(const Xy& p, const Curve& curve) {
  const Fraction off = curve.turn == 0 ? cross(curve.chord(), p - curve.start)
                                       : norm(p - curve.center) - curve.squared_radius;
  return off.sign() == 0 && curve.holds({p});
}

/// Whether, going on from `p` anticlockwise, or on a line along `way`, one is still on the curve.
inline bool goes_on_from(const Xy& p, const Xy& way, const Curve& curve) {
  const bool is_forward = (curve.turn == 0 ? dot(way, curve.chord()).sign() : curve.turn) > 0;
  if (curve.is_whole() || (is_forward && curve.is_ray)) return lies_on(p, curve);
  return lies_on(p, curve) && !(p == (is_forward ? curve.end : curve.start));
}

/// On one circle or line, a shared stretch begins at an end of one of them.
inline Shared on_one_carrier(const Curve& a, const Curve& b) {
  for (const Xy& p : {a.start, a.end, b.start, b.end}) {
    if (goes_on_from(p, a.chord(), a) && goes_on_from(p, a.chord(), b)) return {{}, true};
  }
  Shared shared;
  for (const Xy& p : {a.start, a.end}) {
    if (lies_on(p, b)) shared.spots.push_back({p});
  }
  return shared;
}

/// Of the spots `base` ± √`square`·`way`, if there are any.
inline Shared held_by_both(const Curve& a, const Curve& b, const Xy& base, const Xy& way,
                           const Fraction& square) {
  if (square.sign() < 0) return {};
  std::vector<Spot> spots = a.held(base, way, square);
  spots.erase(
      std::remove_if(spots.begin(), spots.end(), [&](const Spot& s) { return !b.holds(s); }),
      spots.end());
  return {spots};
}

inline Shared shared_by(const Curve& a, const Curve& b) {
  if (a.is_point()) return lies_on(a.start, b) ? Shared{{{a.start}}} : Shared{};
  if (b.is_point()) return shared_by(b, a);
  if (a.turn == 0 && b.turn == 0) {
    const Fraction slant = cross(a.chord(), b.chord()), off = cross(b.start - a.start, b.chord());
    if (slant.sign() == 0) return off.sign() == 0 ? on_one_carrier(a, b) : Shared{};
    return held_by_both(a, b, a.start + (off / slant) * a.chord(), {}, Fraction(0));
  }
  const Curve& round = a.turn != 0 ? a : b;
  const auto on_the_line = [&](const Xy& foot, const Xy& way) {
    return held_by_both(a, b, foot, way,
                        (round.squared_radius - norm(foot - round.center)) / norm(way));
  };
  if (a.turn == 0 || b.turn == 0) {
    const Curve& line = a.turn == 0 ? a : b;
    return on_the_line(line.foot_of(round.center), line.chord());
  }
  const Xy between = b.center - a.center;
  const Fraction excess = a.squared_radius - b.squared_radius;
  if (between == Xy{}) return excess.sign() == 0 ? on_one_carrier(a, b) : Shared{};
  const Fraction share = Fraction(0.5) * (Fraction(1) + excess / norm(between));
  return on_the_line(a.center + share * between, left_of(between));
}

}  // namespace segcircle::reference::arcs
