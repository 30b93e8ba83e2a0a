// Whether a mover in a room ends where it may: see "Rooms" in docs/formats.md.
#pragma once

#include "numbers.hpp"

namespace segcircle::audit {

/// The point that a reply gives in the two columns with the stem of `column`, if it gives both.
std::optional<Point> end_in(const Reply& reply, const answers::Column& column);

/// Which response an end in that column is for.
cases::Response response_of(const answers::Column& column, const Options& options);

NumbersVerdict judge_ends(const Case& room, const Reply& reply, const Options& options);

}  // namespace segcircle::audit
