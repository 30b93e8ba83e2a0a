// What is used of the compiler beyond standard C++17. Defining SEGCIRCLE_PORTABLE selects the
// standard fallbacks, which is how they are tested.
#pragma once

#if defined(__GNUC__) && !defined(SEGCIRCLE_PORTABLE)
#define SEGCIRCLE_GNU_EXTENSIONS
#define SEGCIRCLE_INLINE [[gnu::always_inline]] inline
#define SEGCIRCLE_LIKELY(condition) __builtin_expect(static_cast<bool>(condition), 1)
#else
#define SEGCIRCLE_INLINE inline
#define SEGCIRCLE_LIKELY(condition) (condition)
#endif

// The asm constraints of registers that hold exactly one double, and two. x87 has neither.
#if defined(SEGCIRCLE_GNU_EXTENSIONS) && defined(__SSE2_MATH__)
#define SEGCIRCLE_DOUBLE_REGISTER "+x"
#define SEGCIRCLE_VECTOR_REGISTER "+x"
#elif defined(SEGCIRCLE_GNU_EXTENSIONS) && defined(__aarch64__)
#define SEGCIRCLE_DOUBLE_REGISTER "+w"
#define SEGCIRCLE_VECTOR_REGISTER "+w"
#endif
