// What is used of the compiler beyond standard C++17. Defining SEGCIRCLE_PORTABLE selects the
// standard fallbacks, which is how they are tested.
#pragma once

#if defined(__GNUC__) && !defined(SEGCIRCLE_PORTABLE)
#define SEGCIRCLE_GNU_EXTENSIONS
#define SEGCIRCLE_LIKELY(condition) __builtin_expect(static_cast<bool>(condition), 1)
#define SEGCIRCLE_NOINLINE [[gnu::noinline]]
// A caller's loop need not reload its own variables around a call of such a function.
#define SEGCIRCLE_PURE [[gnu::pure, gnu::noinline]]
#else
#define SEGCIRCLE_LIKELY(condition) (condition)
#define SEGCIRCLE_NOINLINE
#define SEGCIRCLE_PURE
#endif

// SEGCIRCLE_DETAIL_SMALL is for our WebAssembly build, which trades speed for a small download.
// The kernel's own sources are not forced inline where speed is of no account, since that makes
// them four times slower to compile. Code for wider vectors must always be.
#if defined(SEGCIRCLE_GNU_EXTENSIONS) && !defined(SEGCIRCLE_DETAIL_SMALL) && \
    !(defined(SEGCIRCLE_DETAIL_KERNEL) &&                                    \
      (!defined(__OPTIMIZE__) || defined(SEGCIRCLE_DETAIL_FUZZED)))
#define SEGCIRCLE_INLINE [[gnu::always_inline]] inline
#define SEGCIRCLE_UNROLL _Pragma("GCC unroll 8")
#else
#define SEGCIRCLE_INLINE inline
#define SEGCIRCLE_UNROLL
#endif

// Hides the history of a double, or of two, in a register that holds exactly that. x87 has none.
// Our own WebAssembly build has nothing to hide from: it has one mode, and no caller's flags.
#if defined(SEGCIRCLE_GNU_EXTENSIONS) && defined(__SSE2_MATH__) && __FLT_EVAL_METHOD__ != 2
#define SEGCIRCLE_FENCE(value) __asm__("" : "+x"(value))
#elif defined(SEGCIRCLE_GNU_EXTENSIONS) && defined(__aarch64__)
#define SEGCIRCLE_FENCE(value) __asm__("" : "+w"(value))
#elif defined(SEGCIRCLE_DETAIL_WEB)
#define SEGCIRCLE_FENCE(value)
#endif
