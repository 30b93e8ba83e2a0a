// Cases whose numbers are taken as written, 0.1 as one tenth, and not as the nearest doubles.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "segcircle/types.hpp"

namespace segcircle::reference {

/// A radius around a segment. Each number is a well-formed decimal or hexadecimal float.
struct WrittenShape {
  std::array<std::string, 3> start{"0", "0", "0"}, end{"0", "0", "0"};
  std::string radius = "0";
};

/// The target's segment is its axis if `is_wall`, and else its path. So a ball's ends are the same,
/// and a plain segment is a mover of no radius. Gives nothing if a number has more than 5,000
/// characters, or an exponent beyond ±5,000.
std::optional<Relation> classify_on_paper(const WrittenShape& mover, const WrittenShape& target,
                                          bool is_wall);

/// Four numbers are a segment, five a bulge arc, and six an arc through three points.
using WrittenCurve = std::vector<std::string>;

struct Sharing {
  int crossings;
  bool overlaps;
};

/// Gives nothing past the same limits, or for an arc that doubles back.
std::optional<Sharing> sharing_on_paper(const WrittenCurve& first, const WrittenCurve& second);

}  // namespace segcircle::reference
