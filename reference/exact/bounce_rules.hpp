// What a bounce must satisfy, whichever way it is made: "Bouncing" in docs/hits.md and
// docs/impacts.md.
#pragma once

#include <optional>
#include <string_view>

#include "encounter.hpp"

namespace segcircle::fast_reference {

/// The first rule that `rest` breaks as the answer to `bounce_off(path, ball)`; empty if none.
template <class Path>
std::string_view broken_bounce_rule(const Path& path, const BallFor<Path>& ball,
                                    const std::optional<Path>& rest);

/// The same for a mover, and a target that stands still.
std::string_view broken_bounce_rule(const reference::Encounter& before,
                                    const std::optional<space::MovingSphere>& rest);

}  // namespace segcircle::fast_reference
