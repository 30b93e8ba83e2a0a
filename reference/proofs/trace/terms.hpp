// Arithmetic, written down as the terms of Syntax.v.
#pragma once

#include <cfenv>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace segcircle::trace {

using Text = std::string;

/// Gives each different text a number.
class Register {
 public:
  std::size_t place_of(const Text& text) {
    const auto [entry, is_new] = places_.try_emplace(text, texts_.size());
    if (is_new) texts_.push_back(text);
    return entry->second;
  }
  [[nodiscard]] const Text& at(std::size_t place) const { return texts_.at(place); }

 private:
  std::map<Text, std::size_t> places_;
  std::vector<Text> texts_;
};

/// What a tracer may do in its own way.
struct Habits {
  /// It may give a long text a name.
  std::function<Text(Text)> abbreviated = [](Text text) { return text; };
  /// Turns what a number stands for into a term.
  std::function<Text(Text)> as_term = [](Text text) { return text; };
};

inline Habits& habits() {
  static Habits only;
  return only;
}

template <class... Operands>
Text applied(const Text& name, const Operands&... operands) {
  return habits().abbreviated("(" + name + ((" " + operands) + ...) + ")");
}

inline Text integer(long long value) { return "(" + std::to_string(value) + ")"; }

inline Text input(int number) { return "(Input " + std::to_string(number) + ")"; }

/// Where the library would hold a number, it holds a place in this list. The first is 1.
inline Register& terms() {
  static Register all;
  all.place_of("(Const 1 0)");
  return all;
}

inline int place_for(const Text& term) { return static_cast<int>(terms().place_of(term)); }

/// In a double or a word, the place is the lower half, under a mark that no constant has. It makes
/// the double a signalling NaN, so the CPU notes any plain arithmetic or comparison with it.
inline constexpr std::uint64_t mark = 0xfff4c1e0;

/// Such an operation would be in the library, and not in the trace.
inline void require_that_nothing_was_missed() {
  if (std::fetestexcept(FE_INVALID) != 0)
    throw std::logic_error("The library computed with a plain double, which cannot be traced.");
}

constexpr bool is_marked(std::uint64_t bits) { return bits >> 32 == mark; }

inline std::uint64_t pattern_for(const Text& text) { return mark << 32 | terms().place_of(text); }
inline const Text& text_in(std::uint64_t pattern) { return terms().at(pattern & 0xffffffff); }

inline std::uint64_t pattern_of(double number) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &number, sizeof bits);
  return bits;
}

inline double double_with(std::uint64_t pattern) {
  double number = 0;
  std::memcpy(&number, &pattern, sizeof number);
  return number;
}

inline double double_for(const Text& text) { return double_with(pattern_for(text)); }

inline Text term_in(double number) {
  if (is_marked(pattern_of(number))) return habits().as_term(text_in(pattern_of(number)));
  if (number == 0) return "Zero";
  int exponent = 0;
  const auto significand = static_cast<long long>(std::frexp(std::abs(number), &exponent) * 0x1p53);
  const Text size = applied("Const", std::to_string(significand), integer(exponent - 53));
  return number < 0 ? applied("Neg", size) : size;
}

}  // namespace segcircle::trace
