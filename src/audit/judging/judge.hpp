// Whether one reply's verdict is right, and if not, how wrong.
#pragma once

#include <optional>

#include "audit/options.hpp"
#include "audit/running/engine.hpp"
#include "fault.hpp"

namespace segcircle::audit {

/// The exact relation of the segment, ray or mover that the convention speaks of.
struct Truth : Relation {
  bool approaches = false;  ///< It has an impact that is `approaching`; in a room, with any wall.
};

/// From the reference, as far as the convention asks. The rest only guides guesses.
Truth truth_of(const Case& c, Convention convention);

Truth library_truth_of(const Case& c);

bool hits_under(Convention convention, const Truth& truth);

/// Whether a mover starts just touching and heads in, in numbers so short that no formula rounds.
/// A miss is then a fall through the floor, and never rounding.
bool presses_on_its_target(const Case& c, const Options& options);

/// From the radius to the nearer end of the interval of radii that hit. For a mover that presses
/// on its target, how deep it sinks. "The gap" in docs/formats.md has the rules for `approach`.
fast_reference::Gap gap_of(const Case& c, const Options& options);

/// Nothing if the verdict is right, or the reply is a skip, or abandoned.
std::optional<Fault> judge(const Case& c, const Truth& truth, const Reply& reply,
                           const Options& options);

/// Whether a fault is within `--allow-ulps` or `--tolerance`.
bool is_allowed(const Fault& fault, const Options& options);

}  // namespace segcircle::audit
