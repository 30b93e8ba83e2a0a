// What a bounce must satisfy, whichever way it is made: "Bouncing" in docs/library.md.
#pragma once

#include <optional>
#include <string_view>

#include "segcircle/types.hpp"

namespace segcircle::twin {

/// The first rule that `rest` breaks as the answer to `bounce_off(path, circle)`; empty if none.
template <class Path>
std::string_view broken_bounce_rule(const Path& path, const Circle& circle,
                                    const std::optional<Path>& rest);

}  // namespace segcircle::twin
