// Runs the estimates where they hold, with fused multiply-add if the CPU has it.
#include "estimated_line.hpp"
#include "numbers.hpp"

namespace segcircle::detail {
namespace {

struct ToNearest {
  template <class Number>
  SEGCIRCLE_INLINE Vector operator()(const Number& a) const noexcept {
    return rounded(a);
  }
};

#ifdef SEGCIRCLE_MAY_HAVE_FMA

#if defined(__aarch64__)
#define SEGCIRCLE_FMA_TARGET
#elif defined(__clang__)
#define SEGCIRCLE_FMA_TARGET [[gnu::target("fma"), gnu::noinline]]
#else
// g++ would gather the results into wide stores, which costs more than it saves.
#define SEGCIRCLE_FMA_TARGET [[gnu::target("fma,prefer-vector-width=128"), gnu::noinline]]
#endif

template <Wanted wanted>
SEGCIRCLE_FMA_TARGET Meeting fused_meeting(const Query& query, Root root) noexcept {
  return estimated_meeting<Fused, wanted>(query, root, ToNearest());
}

SEGCIRCLE_FMA_TARGET SEGCIRCLE_COMPILED Nearest fused_nearest(const Query& query) noexcept {
  return estimated_nearest<Fused>(query, ToNearest());
}

#endif

}  // namespace

template <Wanted wanted>
Meeting estimate_meeting(const Query& query, Root root) noexcept {
  if (!can_estimate(query) || is_zero(query.inputs.back())) return unknown_meeting(wanted);
#ifdef SEGCIRCLE_MAY_HAVE_FMA
  if (cpu_has_fma()) return fused_meeting<wanted>(query, root);
#endif
  return estimated_meeting<Unfused, wanted>(query, root, ToNearest());
}

template Meeting estimate_meeting<Wanted::point>(const Query&, Root) noexcept;
template Meeting estimate_meeting<Wanted::reflection>(const Query&, Root) noexcept;
template Meeting estimate_meeting<Wanted::mirrored_end>(const Query&, Root) noexcept;

Nearest estimate_nearest(const Query& query) noexcept {
  if (!can_estimate(query)) return unknown_nearest();
#ifdef SEGCIRCLE_MAY_HAVE_FMA
  if (cpu_has_fma()) return fused_nearest(query);
#endif
  return estimated_nearest<Unfused>(query, ToNearest());
}

double rounded_difference(double a, double b) noexcept {
  if (!is_moderate(a) || !is_moderate(b) || !rounds_to_nearest()) return exact_difference(a, b);
  return as_result((Fenced(a) - Fenced(b)).value());
}

}  // namespace segcircle::detail
