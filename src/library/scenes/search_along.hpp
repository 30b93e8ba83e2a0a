// Finds the obstacles of a scene that a path may meet. walks.cpp does the work, in the widest
// vectors that the CPU has.
#pragma once

#include <tuple>

#include "probe.hpp"

namespace segcircle::detail {

/// The most paths that are searched for together.
inline constexpr std::size_t paths_in_a_block = 32;

template <class Point>
struct Candidate {
  std::size_t path;
  const BallOf<Point>* ball;
  std::size_t number;
};

/// Told of each obstacle that a path may meet, the nearer mostly first. It may cut that path's
/// course short, or stop it.
template <class Point>
struct Visitor {
  template <class Shape>
  using Visit = void (*)(void* context, std::size_t path, const Shape& shape, std::size_t number);

  std::tuple<Visit<BallOf<Point>>, Visit<CapsuleOf<Point>>> visits;
  void* context;
  Copies copies;
  /// If it is set, a search for many paths may tell it of a block of balls at once.
  void (*visit_balls)(void* context, const Candidate<Point>* balls, std::size_t count);
};

template <class Point>
void search(const SceneView& scene, Course<Point>* courses, std::size_t count,
            const Visitor<Point>& visitor) noexcept;

/// For the tests: the search with only the vectors that every CPU of this kind has.
extern bool avoids_wide_vectors;

/// `visit(path, shape, number)`, as a `Visitor` is told. It may also take `(balls, count)`.
template <class Point, class Visit>
SEGCIRCLE_INLINE void search_along(const SceneView& scene, Course<Point>* courses,
                                   std::size_t count, Copies copies, Visit visit) noexcept {
  const auto call = [](void* context, std::size_t path, const auto& shape, std::size_t number) {
    (*static_cast<Visit*>(context))(path, shape, number);
  };
  Visitor<Point> visitor{{call, call}, &visit, copies, nullptr};
  if constexpr (std::is_invocable_v<Visit, const Candidate<Point>*, std::size_t>) {
    visitor.visit_balls = [](void* context, const Candidate<Point>* balls, std::size_t size) {
      (*static_cast<Visit*>(context))(balls, size);
    };
  }
  search(scene, courses, count, visitor);
}

}  // namespace segcircle::detail
