// A C scene in memory that the caller has found.
#pragma once

#include <cstdint>
#include <new>

#include "segcircle/detail/index/index.hpp"

/// Its nodes follow it.
struct segcircle_scene {
  segcircle::detail::Index index;
};

namespace segcircle::c {

/// In bytes. Zero if there is no such number.
inline std::size_t size_of_scene(std::size_t circle_count, std::size_t wall_count) {
  if (circle_count > SIZE_MAX / 256 || wall_count > SIZE_MAX / 256) return 0;
  return sizeof(segcircle_scene) +
         (1 + detail::nodes_for(circle_count, wall_count)) * sizeof(detail::Node);
}

inline segcircle_scene* scene_in(void* memory, const void* circles, std::size_t circle_count,
                                 const void* walls, std::size_t wall_count) {
  char* const after = static_cast<char*>(memory) + sizeof(segcircle_scene);
  void* const nodes = after + (0 - reinterpret_cast<std::uintptr_t>(after)) % alignof(detail::Node);
  return new (memory)
      segcircle_scene{detail::index_in(static_cast<detail::Node*>(nodes), circles, circle_count,
                                       walls, wall_count, detail::walk_in_pairs)};
}

}  // namespace segcircle::c
