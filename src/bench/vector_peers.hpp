// What the batch queries are measured against, in the same vectors. The number of circles must be
// a multiple of 64.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "segcircle/batch.hpp"

namespace segcircle::bench {

/// The textbook formula, with fused multiply-add, and 1 / L taken out of the loop.
std::size_t vector_textbook(const Segment& segment, const CircleColumns& circles,
                            std::span<std::uint8_t> hits);

/// Only reads the arrays.
double sum_of(const CircleColumns& circles);

}  // namespace segcircle::bench
