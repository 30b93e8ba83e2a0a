// Each geometry's cases, as its own source file gives them.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "edge_cases.hpp"

namespace segcircle::cases {

struct Catalogue {
  std::span<const Family> families;
  /// Those that it has beside a circle's, which each with a solid target gets. Null if there are
  /// none.
  std::vector<EdgeCase> (*own_edge_cases)(Precision) = nullptr;
};

extern const Catalogue circles, spheres, moving_circles, walls, moving_spheres, capsules, rooms,
    arcs, bulge_arcs, arc_pairs;

inline const Catalogue& catalogue_of(Geometry geometry) {
  static constexpr std::array all{&circles,        &spheres,  &moving_circles, &walls,
                                  &moving_spheres, &capsules, &rooms,          &arcs,
                                  &bulge_arcs,     &arc_pairs};
  static_assert(all.size() == geometries.size(), "one for each geometry, in order");
  return *all.at(static_cast<std::size_t>(geometry));
}

}  // namespace segcircle::cases
