// Finds the obstacles of a scene that a path may meet. walks.cpp does the work, in the widest
// vectors that the CPU has.
#pragma once

#include <tuple>

#include "probe.hpp"

namespace segcircle::detail {

/// The most paths that are searched for together.
inline constexpr std::size_t paths_in_a_block = 32;

/// Told of each obstacle that a path may meet, the nearer mostly first. It may cut that path's
/// course short, or stop it.
template <class Point>
struct Visitor {
  template <class Shape>
  using Visit = void (*)(void* context, std::size_t path, const Shape& shape, std::size_t number);

  std::tuple<Visit<BallOf<Point>>, Visit<CapsuleOf<Point>>> visits;
  void* context;
  Copies copies;
};

template <class Point>
void search(const SceneView& scene, Course<Point>* courses, std::size_t count,
            const Visitor<Point>& visitor) noexcept;

/// For the tests: the search with only the vectors that every CPU of this kind has.
extern bool avoids_wide_vectors;

/// `visit(path, shape, number)`, as a `Visitor` is told.
template <class Point, class Visit>
SEGCIRCLE_INLINE void search_along(const SceneView& scene, Course<Point>* courses,
                                   std::size_t count, Copies copies, Visit visit) noexcept {
  const auto call = [](void* context, std::size_t path, const auto& shape, std::size_t number) {
    (*static_cast<Visit*>(context))(path, shape, number);
  };
  search(scene, courses, count, Visitor<Point>{{call, call}, &visit, copies});
}

}  // namespace segcircle::detail
