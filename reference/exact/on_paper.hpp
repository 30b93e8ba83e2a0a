// Cases whose numbers are taken as written, 0.1 as one tenth, and not as the nearest doubles.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "segcircle/types.hpp"

namespace segcircle::reference {

/// `numbers` are well-formed decimal or hexadecimal floats: x1, y1, x2, y2, cx, cy, r. Gives
/// nothing if one has more than 5,000 characters, or an exponent beyond ±5,000.
std::optional<Relation> classify_on_paper(const std::array<std::string, 7>& numbers);

}  // namespace segcircle::reference
