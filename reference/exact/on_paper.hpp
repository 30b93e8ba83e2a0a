// Cases whose numbers are taken as written, 0.1 as one tenth, and not as the nearest doubles.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "segcircle/types.hpp"

namespace segcircle::reference {

/// `numbers` are well-formed decimal or hexadecimal floats: a circle's inputs, or a sphere's. Gives
/// nothing if one has more than 5,000 characters, or an exponent beyond ±5,000.
std::optional<Relation> classify_on_paper(std::span<const std::string> numbers);

}  // namespace segcircle::reference
