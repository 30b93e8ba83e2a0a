// A mover in a closed room of four thin walls. Most that is asked of it is asked of each wall.
#pragma once

#include <array>
#include <string_view>

#include "geometry.hpp"

namespace segcircle::cases {

/// What a mover does at a wall.
enum class Response { slide, bounce };

inline constexpr std::array<std::string_view, 2> response_names{"slide", "bounce"};

/// Wall i runs from corner i to the next.
std::array<Wall, 4> walls_of(const Case& room);

/// The mover and each wall, as cases of the geometry `wall`.
std::array<Case, 4> wall_cases_of(const Case& room);

/// Exactly, for a point that is on no wall.
bool is_in_room(const Point& point, const Case& room);

/// Why a case of finite numbers is no mover in a closed room. Empty if it is one, or is of another
/// geometry.
std::string_view objection_to_room(const Case& c);

/// The wall that the mover first heads into, or else the one that it comes nearest.
std::size_t decisive_wall_of(const Case& room);

/// A room's case for that wall alone. Any other case stays as it is.
Case as_pair(const Case& c);

}  // namespace segcircle::cases
