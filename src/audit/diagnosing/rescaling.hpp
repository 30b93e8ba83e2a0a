// A fault among huge or tiny numbers need not be a fault of scale. So the same case is asked again,
// at an everyday size.
#pragma once

#include <span>

#include "audit/judging/failure.hpp"

namespace segcircle::audit {

/// The case at an everyday size, if it is extreme in size alone and the fault is gross.
std::optional<Case> everyday_twin_of(const Case& c, const Fault& fault, const Options& options);

/// The twin's fault, if the engine's reply to it is wrong in the same way as `fault`.
std::optional<Fault> same_fault_in(const Case& twin, const Reply& reply, const Fault& fault,
                                   const Options& options);

/// Shows each failure by its everyday twin, if the engine fails on that too.
void prefer_everyday_twins(std::span<Failure* const> failures, Engine& engine,
                           const Options& options);

}  // namespace segcircle::audit
