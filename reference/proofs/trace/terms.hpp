// Arithmetic, written down as the terms of Syntax.v.
#pragma once

#include <string>
#include <vector>

#include "segcircle/detail/arithmetic/bits.hpp"

namespace segcircle::trace {

using Text = std::string;

template <class... Operands>
Text applied(const Text& name, const Operands&... operands) {
  return "(" + name + ((" " + operands) + ...) + ")";
}

inline Text integer(long long value) { return "(" + std::to_string(value) + ")"; }

/// Where the library would hold a number, it holds a place in this list.
inline std::vector<Text>& terms() {
  static std::vector<Text> all{"(Const 1 0)"};
  return all;
}

inline int place_for(Text term) {
  terms().push_back(std::move(term));
  return static_cast<int>(terms().size() - 1);
}

/// In a double, the place is the bit pattern. No constant of the library is subnormal.
inline double double_for(Text term) {
  return detail::from_bits(static_cast<detail::Word>(place_for(std::move(term))));
}

inline Text term_in(double number) {
  const detail::Word bits = detail::bits_of(number);
  if (bits >> 52 == 0) return bits == 0 ? "Zero" : terms().at(bits);
  const detail::Parts parts = detail::parts_of(number);
  const Text size = applied("Const", std::to_string(parts.significand), integer(parts.exponent));
  return parts.negative ? applied("Neg", size) : size;
}

}  // namespace segcircle::trace
