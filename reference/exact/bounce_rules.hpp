// What a bounce must satisfy, whichever way it is made: "Bouncing" in docs/library.md.
#pragma once

#include <optional>
#include <string_view>

#include "shapes.hpp"

namespace segcircle::twin {

/// The first rule that `rest` breaks as the answer to `bounce_off(path, ball)`; empty if none.
template <class Path>
std::string_view broken_bounce_rule(const Path& path, const BallFor<Path>& ball,
                                    const std::optional<Path>& rest);

}  // namespace segcircle::twin
