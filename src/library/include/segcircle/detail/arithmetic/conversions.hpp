// From a double to a word, and back. The proofs put their own version in the place of this header,
// so it holds nothing else.
#pragma once

#include <cstdint>
#include <cstring>

#include "segcircle/detail/arithmetic/compiler.hpp"

namespace segcircle::detail {

using Word = std::uint64_t;

/// Hides where `bits` came from. Clang would otherwise turn a test of them back into a comparison
/// of doubles, to which a subnormal may be zero.
SEGCIRCLE_INLINE Word fenced_bits(Word bits) noexcept {
#if defined(SEGCIRCLE_DETAIL_WEB)
  return bits;
#elif defined(SEGCIRCLE_GNU_EXTENSIONS)
  if (!__builtin_constant_p(bits)) __asm__("" : "+r"(bits));
  return bits;
#else
  const volatile Word stored = bits;
  return stored;
#endif
}

SEGCIRCLE_INLINE Word bits_of(double value) noexcept {
  Word bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return fenced_bits(bits);
}

SEGCIRCLE_INLINE double from_bits(Word bits) noexcept {
  bits = fenced_bits(bits);
  double value = 0;
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

/// Its whole part, in two's complement. It must fit.
SEGCIRCLE_INLINE Word truncated(double value) noexcept {
  return static_cast<Word>(static_cast<std::int64_t>(value));
}

}  // namespace segcircle::detail
