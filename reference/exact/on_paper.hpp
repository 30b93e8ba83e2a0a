// Cases whose numbers are taken as written, 0.1 as one tenth, and not as the nearest doubles.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "cases/geometry.hpp"

namespace segcircle::reference {

/// `numbers` are the geometry's inputs, as well-formed decimal or hexadecimal floats. Gives nothing
/// if one has more than 5,000 characters, or an exponent beyond ±5,000.
std::optional<Relation> classify_on_paper(std::span<const std::string> numbers,
                                          cases::Geometry kind = cases::Geometry::circle);

}  // namespace segcircle::reference
