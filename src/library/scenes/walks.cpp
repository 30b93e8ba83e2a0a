// The walk for each width of vector. It uses the compiler's own vectors, so that every build has
// them, with or without Highway.
#include "walks.hpp"

#include <cstring>
#include <utility>

#include "segcircle/detail/arithmetic/words.hpp"

#if defined(SEGCIRCLE_GNU_EXTENSIONS) && defined(__x86_64__)
#include <immintrin.h>
#define SEGCIRCLE_MAY_HAVE_AVX2
#endif

namespace segcircle::detail {

bool avoids_wide_vectors = false;

namespace {

/// A large tree is out of the cache, and a node that waits can come meanwhile.
SEGCIRCLE_INLINE void prefetch([[maybe_unused]] const void* place,
                               [[maybe_unused]] std::size_t size) noexcept {
#ifdef SEGCIRCLE_GNU_EXTENSIONS
  for (std::size_t i = 0; i < size; i += layer_alignment)
    __builtin_prefetch(static_cast<const char*>(place) + i);
#endif
}

SEGCIRCLE_INLINE int trailing_zeros(unsigned bits) noexcept {
#ifdef SEGCIRCLE_GNU_EXTENSIONS
  return __builtin_ctz(bits);
#else
  return word_bits - 1 - leading_zeros(bits & (0 - bits));
#endif
}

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
#pragma clang attribute push(__attribute__((target("avx2,fma,bmi"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,fma,bmi")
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

}  // namespace wide

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif

}  // namespace

template <class Node>
void walk(const Layer& layer, const Tree& tree,
          const Probe<typename Node::Real, Node::dimension>& probe, std::size_t item_size,
          Visitor visitor) noexcept {
#ifdef SEGCIRCLE_MAY_HAVE_AVX2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("bmi") && !avoids_wide_vectors)
    return wide::walk<Node>(layer, tree, probe, item_size, visitor);
#endif
  narrow::walk<Node>(layer, tree, probe, item_size, visitor);
}

// NOLINTBEGIN(bugprone-macro-parentheses): a type takes none.
#define SEGCIRCLE_WALKS(Real, dimension)                                                        \
  template void walk<Node<Real, dimension, 0>>(                                                 \
      const Layer&, const Tree&, const Probe<Real, dimension>&, std::size_t, Visitor) noexcept; \
  template void walk<Node<Real, dimension, dimension - 1>>(                                     \
      const Layer&, const Tree&, const Probe<Real, dimension>&, std::size_t, Visitor) noexcept
// NOLINTEND(bugprone-macro-parentheses)

SEGCIRCLE_WALKS(float, 2);
SEGCIRCLE_WALKS(float, 3);
SEGCIRCLE_WALKS(double, 2);
SEGCIRCLE_WALKS(double, 3);

}  // namespace segcircle::detail
