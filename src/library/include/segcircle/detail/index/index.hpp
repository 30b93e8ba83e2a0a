// What a scene is, under its C++, C, JavaScript and Python faces: a tree of boxes for the circles
// and one for the walls, in memory that the caller owns. It needs no C++ runtime.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "segcircle/motion_types.hpp"

namespace segcircle::detail {

inline constexpr std::size_t node_width = 8;

/// A box by its centre and half its sides, a little larger than what it holds. A circle's is
/// square, so its `half_y` holds the radius instead, and the entry is the circle too.
struct Entry {
  double x, y, half_x, half_y;
  std::uint64_t id;  ///< Of an obstacle, or of a node.
};

/// Entries, as columns.
struct alignas(64) Node {
  std::array<double, node_width> x, y, half_x, half_y;
  std::array<std::uint64_t, node_width> id;
};

struct Tree {
  const Node* nodes;  ///< The leaves first, and the root last.
  std::size_t leaf_count, node_count;
  const Entry* outliers;  ///< Too large for a box, so every path is asked about them.
  std::size_t outlier_count;
  bool holds_circles;
};

/// A path, as each axis's slab test takes it: see "Scenes" in docs/error-analysis.md.
struct Probe {
  struct Axis {
    double per_length, start_time, half_time;
  };
  Axis x, y;
  double limit;  ///< Of the time.
};

/// Told of each obstacle whose box the path may meet within the limit, the nearer mostly first.
/// Returns the limit from then on: below 0 to stop.
struct Visitor {
  double (*visit)(void* context, const Entry& entry);
  void* context;
};

/// For a tree that has nodes.
using Walk = void(const Tree& tree, Probe probe, Visitor visitor) noexcept;

/// The second is in segcircle::batch.
Walk walk_in_pairs, walk_in_vectors;

struct Index {
  Tree circles, walls;
  const Wall* wall_shapes;
  std::size_t circle_count;
  Walk* walk;
};

/// The memory that `index_in` needs.
std::size_t nodes_for(std::size_t circle_count, std::size_t wall_count) noexcept;

/// The shapes are read as bytes, so they may be any structs of the same doubles.
Index index_in(Node* memory, const void* circles, std::size_t circle_count, const void* walls,
               std::size_t wall_count, Walk* walk) noexcept;

/// Returns whether to go on.
struct OnHit {
  bool (*take)(void* context, std::size_t obstacle);
  void* context;
};

/// For a `Segment`, a `Ray` or a `MovingCircle`, in no order. Returns whether it was stopped.
template <class Path>
bool each_hit(const Index& index, const Path& path, OnHit on_hit) noexcept;

template <class Path>
bool has_a_hit(const Index& index, const Path& path) noexcept {
  return each_hit(index, path,
                  {[](void* /*context*/, std::size_t /*obstacle*/) { return false; }, nullptr});
}

/// Writes the first `room` that it finds, in no order, and returns how many there are.
template <class Path>
std::size_t write_hits(const Index& index, const Path& path, std::size_t* obstacles,
                       std::size_t room) noexcept {
  struct List {
    std::size_t* obstacles;
    std::size_t room, count;
  } list{obstacles, room, 0};
  const auto take = [](void* context, std::size_t obstacle) {
    List& so_far = *static_cast<List*>(context);
    if (so_far.count < so_far.room) so_far.obstacles[so_far.count] = obstacle;
    return ++so_far.count > 0;
  };
  each_hit(index, path, {take, &list});
  return list.count;
}

/// The same onto the end of a `std::vector`, which grows outside the walk, as that may throw.
template <class Path, class List>
void append_hits(const Index& index, const Path& path, List& obstacles) {
  std::array<std::size_t, 256> few;
  const std::size_t count = write_hits(index, path, few.data(), few.size());
  if (count <= few.size()) {
    obstacles.insert(obstacles.end(), few.data(), few.data() + count);
  } else {
    obstacles.resize(obstacles.size() + count);
    write_hits(index, path, &obstacles[obstacles.size() - count], count);
  }
}

template <class Result>
struct Found {
  std::size_t obstacle;
  Result result;
};

/// For a `Segment` or a `Ray`.
template <class Path>
std::optional<Found<Hit>> first_hit_in(const Index& index, const Path& path,
                                       StartInside start_inside) noexcept;

std::optional<Found<Impact>> first_impact_in(const Index& index,
                                             const MovingCircle& mover) noexcept;

}  // namespace segcircle::detail
