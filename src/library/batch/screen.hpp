// The filter on many cases at once, in the widest vectors that the CPU has.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "segcircle/batch.hpp"

namespace segcircle::detail {

inline constexpr std::size_t group_size = 64;

/// A bit for each case of a group. One in neither set is a miss.
struct Screened {
  std::uint64_t hits, undecided;
};

/// The most cases in one call: few enough that their circles stay in the nearest cache.
inline constexpr std::size_t block_size = 1024;

using Screening = std::array<Screened, block_size / group_size>;

/// A bit for each case of a block.
using Marks = std::array<std::uint64_t, block_size / group_size>;

/// A segment's or a ray's share of the filter's work.
struct Course {
  Point start;
  Vector d;
  bool has_end;
};

// Each fills in the groups that it has cases for.
void screen(const Course& course, const CircleColumns& circles, Screening& out) noexcept;
void screen(const Course& course, std::span<const Circle> circles, Screening& out) noexcept;
void screen(const Polyline& segments, const Circle& circle, Screening& out) noexcept;

/// Writes the marks as bytes, and returns how many are set.
std::size_t write_bytes(const Marks& marks, std::span<std::uint8_t> hits) noexcept;

}  // namespace segcircle::detail
