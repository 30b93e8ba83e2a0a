// The walk down a tree, in the widest vectors that the CPU has.
#pragma once

#include "probe.hpp"

namespace segcircle::detail {

/// Told the place in the tree of each item whose box the path may meet, the nearer mostly first.
/// Returns the latest time that matters from then on, or `never` to stop.
struct Visitor {
  double (*visit)(void* context, std::size_t item);
  void* context;
};

inline constexpr double never = std::numeric_limits<double>::lowest();

/// For a tree that has items.
template <class Node>
void walk(const Layer& layer, const Tree& tree,
          const Probe<typename Node::Real, Node::dimension>& probe, std::size_t item_size,
          Visitor visitor) noexcept;

/// For the tests: the walk with only the vectors that every CPU of this kind has.
extern bool avoids_wide_vectors;

}  // namespace segcircle::detail
