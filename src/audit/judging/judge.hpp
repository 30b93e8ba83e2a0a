// Whether one reply's verdict is right, and if not, how wrong.
#pragma once

#include <optional>

#include "audit/options.hpp"
#include "audit/running/engine.hpp"
#include "fault.hpp"

namespace segcircle::audit {

/// The exact relation of the segment, ray or mover that the convention speaks of.
Relation truth_of(const Case& c, const Options& options);

bool hits_under(Convention convention, const Relation& relation);

/// From the radius to the nearer end of the interval of radii that hit.
twin::Gap gap_of(const Case& c, const Options& options);

/// Nothing if the verdict is right, or the reply is a skip, or abandoned.
std::optional<Fault> judge(const Case& c, const Relation& truth, const Reply& reply,
                           const Options& options);

/// Whether a fault is within `--allow-ulps` or `--tolerance`.
bool is_allowed(const Fault& fault, const Options& options);

}  // namespace segcircle::audit
