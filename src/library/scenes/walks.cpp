// The walk for each width of vector. It uses the compiler's own vectors, so that every build has
// them, with or without Highway.
#include <cstring>
#include <utility>

#include "search_along.hpp"
#include "segcircle/detail/arithmetic/words.hpp"

#if defined(SEGCIRCLE_GNU_EXTENSIONS) && defined(__x86_64__)
#include <immintrin.h>
#define SEGCIRCLE_MAY_HAVE_AVX2
#endif

namespace segcircle::detail {

bool avoids_wide_vectors = false;

namespace {

SEGCIRCLE_INLINE int trailing_zeros(unsigned bits) noexcept {
#ifdef SEGCIRCLE_GNU_EXTENSIONS
  return __builtin_ctz(bits);
#else
  return word_bits - 1 - leading_zeros(bits & (0 - bits));
#endif
}

/// One tree of a search.
template <class Point, class Shape>
struct Ground {
  const SceneView& scene;
  const Layer& layer;
  const Tree& tree;
  const Item<Shape>* items;
  Course<Point>* courses;
  const Visitor<Point>& visitor;

  /// Returns whether that path's search goes on.
  [[nodiscard]] SEGCIRCLE_INLINE bool visit(std::size_t path, std::size_t item) const noexcept {
    using Visit = typename Visitor<Point>::template Visit<Shape>;
    each_number(scene, layer, items[item].number, visitor.copies, [&](std::size_t number) {
      std::get<Visit>(visitor.visits)(visitor.context, path, items[item].shape, number);
    });
    return !courses[path].is_over();
  }

  SEGCIRCLE_NOINLINE void scan(std::size_t path, std::size_t first,
                               std::size_t count) const noexcept {
    for (std::size_t i = 0; i < count && visit(path, first + i); ++i) {
    }
  }
};

namespace narrow {

#ifdef SEGCIRCLE_GNU_EXTENSIONS

template <class Real>
using Vector [[gnu::vector_size(16)]] = Real;

template <class Lanes>
SEGCIRCLE_INLINE unsigned bits_where_at_most(Lanes a, Lanes b) noexcept {
  const auto mask = a <= b;
#ifdef SEGCIRCLE_MAY_HAVE_AVX2
  if constexpr (sizeof(a[0]) == sizeof(float))
    return static_cast<unsigned>(_mm_movemask_ps(reinterpret_cast<__m128>(mask)));
#endif
  unsigned bits = 0;
  for (unsigned i = 0; i < sizeof a / sizeof(a[0]); ++i)
    bits |= static_cast<unsigned>(mask[i]) & (1U << i);
  return bits;
}

#else

template <class Real>
using Vector = Real;

template <class Real>
unsigned bits_where_at_most(Real a, Real b) noexcept {
  return a <= b ? 1 : 0;
}

#endif

template <class Lanes>
SEGCIRCLE_INLINE Lanes multiply_subtract(Lanes a, Lanes b, Lanes c) noexcept {
  return a * b - c;
}

#include "lanes.inc"

}  // namespace narrow

#ifdef SEGCIRCLE_MAY_HAVE_AVX2

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,fma,bmi,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,fma,bmi,popcnt")
#endif

namespace wide {

template <class Real>
using Vector [[gnu::vector_size(32)]] = Real;

SEGCIRCLE_INLINE unsigned bits_where_at_most(Vector<float> a, Vector<float> b) noexcept {
  return static_cast<unsigned>(_mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_LE_OQ)));
}
SEGCIRCLE_INLINE unsigned bits_where_at_most(Vector<double> a, Vector<double> b) noexcept {
  return static_cast<unsigned>(_mm256_movemask_pd(_mm256_cmp_pd(a, b, _CMP_LE_OQ)));
}
SEGCIRCLE_INLINE Vector<float> multiply_subtract(Vector<float> a, Vector<float> b,
                                                 Vector<float> c) noexcept {
  return _mm256_fmsub_ps(a, b, c);
}
SEGCIRCLE_INLINE Vector<double> multiply_subtract(Vector<double> a, Vector<double> b,
                                                  Vector<double> c) noexcept {
  return _mm256_fmsub_pd(a, b, c);
}

#include "lanes.inc"  // NOLINT(readability-duplicate-include)
// After the box tests, which it uses.
#include "wave.inc"

}  // namespace wide

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif

template <class Node, class Point, class Shape>
SEGCIRCLE_INLINE void search_the_nodes(const Ground<Point, Shape>& ground,
                                       std::size_t count) noexcept {
  auto search_alone = narrow::search_alone<Node, Point, Shape>;
#ifdef SEGCIRCLE_MAY_HAVE_AVX2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("bmi") && !avoids_wide_vectors) {
    search_alone = wide::search_alone<Node, Point, Shape>;
    if constexpr (std::is_same_v<typename Node::Real, float>) {
      if (count >= 4 && ground.tree.levels <= wide::most_levels_together)
        return wide::search_together<Node>(ground, count);
    }
  }
#endif
  for (std::size_t path = 0; path < count; ++path) {
    if (!ground.courses[path].is_over()) search_alone(ground, path);
  }
}

}  // namespace

template <class Point>
void search(const SceneView& scene, Course<Point>* courses, std::size_t count,
            const Visitor<Point>& visitor) noexcept {
  each_tree<Point>(scene, [&](const Layer& layer, const Tree& tree, const auto* items) {
    using Shape = decltype(items->shape);
    const Ground<Point, Shape> ground{scene, layer, tree, items, courses, visitor};
    if (tree.count > 0) {
      with_node_type<Point, Shape>(tree, [&](const auto* node) {
        search_the_nodes<std::decay_t<decltype(*node)>>(ground, count);
      });
    }
    for (std::size_t path = 0; tree.outlier_count > 0 && path < count; ++path) {
      if (!courses[path].is_over()) ground.scan(path, tree.count, tree.outlier_count);
    }
  });
}

template void search(const SceneView&, Course<Point>*, std::size_t, const Visitor<Point>&) noexcept;
template void search(const SceneView&, Course<space::Point>*, std::size_t,
                     const Visitor<space::Point>&) noexcept;

}  // namespace segcircle::detail
