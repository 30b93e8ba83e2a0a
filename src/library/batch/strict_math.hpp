// The screen's vectors are not fenced. Its bound holds only for the operations as they are written,
// and it finds bad input by the NaNs and infinities that come out. So a unit that includes this
// does not compile under a flag that lets the compiler reorder them, or assume those away.
#pragma once

#if defined(_M_FP_FAST)
#error "segcircle::batch needs strict arithmetic: end its flags with /fp:precise"
#elif defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || __FINITE_MATH_ONLY__
#error "segcircle::batch needs strict arithmetic: end its flags with -fno-fast-math"
#elif __has_cpp_attribute(gnu::error)

namespace segcircle::detail {

[[gnu::error("segcircle::batch needs strict arithmetic: end its flags with -fno-fast-math")]]
void refuse_the_flags();

/// Clang has no macro for most such flags, so this asks the optimiser what it takes for granted.
[[gnu::used]] inline void probe_the_flags(const volatile double& unknown) {
  const double x = unknown;
  const bool is_nan = __builtin_isunordered(x, 0.0) != 0;
  const bool is_infinite = x == __builtin_inf();
  const double nearly_one = (x + 1) - x;
  if (__builtin_constant_p(is_nan) != 0 || __builtin_constant_p(is_infinite) != 0 ||
      __builtin_constant_p(nearly_one) != 0) {
    refuse_the_flags();
  }
}

}  // namespace segcircle::detail

#endif
