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

#ifdef __aarch64__
#define SEGCIRCLE_FMA_TARGET
bool cpu_has_fma() noexcept { return true; }
#else
#define SEGCIRCLE_FMA_TARGET [[gnu::target("fma"), gnu::noinline]]
bool cpu_has_fma() noexcept { return __builtin_cpu_supports("fma"); }
#endif

SEGCIRCLE_FMA_TARGET Meeting fused_meeting(const Query& query, Root root, Wanted wanted) noexcept {
  return estimated_meeting<Fused>(query, root, wanted, ToNearest());
}

SEGCIRCLE_FMA_TARGET Nearest fused_nearest(const Query& query) noexcept {
  return estimated_nearest<Fused>(query, ToNearest());
}

#endif

}  // namespace

Meeting estimate_meeting(const Query& query, Root root, Wanted wanted) noexcept {
  if (!can_estimate(query) || is_zero(query.inputs.back())) return unknown_meeting(wanted);
#ifdef SEGCIRCLE_MAY_HAVE_FMA
  if (cpu_has_fma()) return fused_meeting(query, root, wanted);
#endif
  return estimated_meeting<Unfused>(query, root, wanted, ToNearest());
}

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
