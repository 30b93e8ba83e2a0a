#pragma once

#include <span>

#include "audit/audit.hpp"

namespace segcircle::audit {

/// Replaces each failure's case by the simplest found on which `engine` fails in the same way,
/// about as badly, and for the same likely cause. A hang stays as it is, since every try would cost
/// the timeout.
void shrink(std::span<Failure* const> failures, Engine& engine, const Evidence& evidence,
            const Options& options, const Progress& progress);

}  // namespace segcircle::audit
