// The library's moves in a room, and their picture.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cases/room.hpp"

namespace segcircle::answers {

/// The start, each turn, and the end.
std::vector<Point> way_through(const cases::Case& room, cases::Response response);

/// The elements of a picture of the room and that way, with where an engine says that it ends.
std::string draw_room(const cases::Case& room, cases::Response response,
                      std::optional<Point> claimed_end = {});

}  // namespace segcircle::answers
