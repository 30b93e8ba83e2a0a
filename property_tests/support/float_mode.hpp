// The floating-point modes that a caller may have set.
#pragma once

#include <array>
#include <cfenv>
#include <cstdint>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

namespace segcircle::test {

#if defined(__SSE__) || defined(__aarch64__)
inline constexpr bool can_flush = true;
#else
inline constexpr bool can_flush = false;
#endif

struct FloatMode {
  int rounding;
  bool flushes_to_zero;  ///< Subnormal results and operands, where the CPU can.
  unsigned x87_bits = 64;
};

inline constexpr std::array<FloatMode, 8> float_modes{{{FE_TONEAREST, false},
                                                       {FE_UPWARD, false},
                                                       {FE_DOWNWARD, false},
                                                       {FE_TOWARDZERO, false},
                                                       {FE_TONEAREST, true},
                                                       {FE_UPWARD, true},
                                                       {FE_DOWNWARD, true},
                                                       {FE_TOWARDZERO, true}}};

/// Sets a mode for its lifetime.
class InFloatMode {
 public:
  explicit InFloatMode(const FloatMode& mode) {
    std::fegetenv(&saved_);
    std::fesetround(mode.rounding);
#if defined(__SSE__)
    constexpr unsigned flush = 0x8040;
    _mm_setcsr((_mm_getcsr() & ~flush) | (mode.flushes_to_zero ? flush : 0));
#endif
#if defined(__x86_64__) || defined(__i386__)
    std::uint16_t control = 0;
    __asm__ volatile("fnstcw %0" : "=m"(control));
    const unsigned precision = mode.x87_bits == 64 ? 0x300 : (mode.x87_bits == 53 ? 0x200 : 0);
    control = static_cast<std::uint16_t>((control & ~0x300U) | precision);
    __asm__ volatile("fldcw %0" : : "m"(control));
#elif defined(__aarch64__)
    constexpr std::uint64_t flush = 1U << 24;
    std::uint64_t control = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(control));
    __asm__ volatile("msr fpcr, %0"
                     :
                     : "r"((control & ~flush) | (mode.flushes_to_zero ? flush : 0)));
#endif
  }
  InFloatMode(const InFloatMode&) = delete;
  InFloatMode& operator=(const InFloatMode&) = delete;
  ~InFloatMode() { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_{};
};

/// `compute(input)` in `mode`. The volatile pointers pin the work between the switches.
template <class Input, class Compute>
auto in_mode(const FloatMode& mode, const Input& input, Compute compute) {
  decltype(compute(input)) result{};
  const Input* volatile source = &input;
  auto* volatile destination = &result;
  {
    const InFloatMode scope(mode);
    *destination = compute(*source);
  }
  return result;
}

}  // namespace segcircle::test
