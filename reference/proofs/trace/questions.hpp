// A predicate as a tree: each sign that it asks for, and what it does with each reply.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "segcircle/detail/arithmetic/bounded.hpp"
#include "segcircle/detail/arithmetic/exact.hpp"
#include "segcircle/detail/arithmetic/fixed.hpp"
#include "terms.hpp"

namespace segcircle::trace {

using detail::Sign;

/// Replies from a script, and notes the first question beyond it.
class Interview {
 public:
  static Interview& current() {
    static Interview only;
    return only;
  }

  Sign ask(const Text& question) {
    if (asked_ < script_.size()) return script_[asked_++];
    if (unscripted_.empty()) unscripted_ = question;
    return Sign::undecided;
  }

  template <class Predicate>
  Text tree_of(const Predicate& predicate) {  // NOLINT(misc-no-recursion)
    asked_ = 0;
    const auto answer = static_cast<std::size_t>(predicate());
    if (unscripted_.empty()) {
      return applied("Answer",
                     Text(std::array{"Negative", "Tie", "Positive", "Undecided"}.at(answer)));
    }
    const Text question = std::exchange(unscripted_, "");
    std::vector<Text> branches;
    for (const Sign reply : {Sign::negative, Sign::zero, Sign::positive, Sign::undecided}) {
      script_.push_back(reply);
      branches.push_back(tree_of(predicate));
      script_.pop_back();
    }
    // A predicate may take a sign early, and then not use it.
    if (std::equal(branches.begin() + 1, branches.end(), branches.begin())) return branches[0];
    Text operands = question;
    for (const Text& branch : branches) operands += "\n" + branch;
    return applied("Ask", operands);
  }

 private:
  std::vector<Sign> script_;
  std::size_t asked_ = 0;
  Text unscripted_;
};

/// A polynomial, with the second filter's number for it, and the grid's and the exact stage's
/// types.
template <class Bounded, class Fixed, class Exact>
struct Staged {
  Text polynomial = "Zero";
  Bounded bounded{};
  Fixed fixed{};
  Exact exact;
};

template <class Bounded, class Fixed, class Exact>
Staged(Text, Bounded, Fixed, Exact) -> Staged<Bounded, Fixed, Exact>;

template <class Operation, class... Operands>
auto staged(const char* name, Operation operation, const Operands&... operands) {
  return Staged{applied(name, operands.polynomial...), operation(operands.bounded...),
                operation(operands.fixed...), operation(operands.exact...)};
}

template <class... A, class... B>
auto operator+(const Staged<A...>& a, const Staged<B...>& b) {
  return staged("Add", std::plus{}, a, b);
}

template <class... A, class... B>
auto operator-(const Staged<A...>& a, const Staged<B...>& b) {
  return staged("Sub", std::minus{}, a, b);
}

template <class... A, class... B>
auto operator*(const Staged<A...>& a, const Staged<B...>& b) {
  return staged("Mul", std::multiplies{}, a, b);
}

template <class... A>
auto square(const Staged<A...>& a) {
  return staged("Square", [](const auto& number) { return detail::square(number); }, a);
}

template <class Bounded, int GridBits, bool Signed, int ExactBits>
Sign sign_of(const Staged<Bounded, detail::Fixed<GridBits, Signed>, detail::Exact<ExactBits>>& a) {
  // The second filter compares the last two numbers that it reads.
  detail::sign_of(a.bounded);
  return Interview::current().ask(applied("Question", a.polynomial, machine().read_ago(2),
                                          machine().read_ago(1), integer(GridBits),
                                          std::to_string(a.fixed.words.size()), integer(ExactBits),
                                          std::to_string(a.exact.words.size())));
}

/// A polynomial alone. `sign_of_sum` goes by a number's size.
template <std::size_t Padding>
struct Polynomial {
  Text text;
  std::array<char, Padding> padding{};

  friend Polynomial operator-(const Polynomial& a, const Polynomial& b) {
    return {applied("Sub", a.text, b.text)};
  }
  friend Polynomial operator*(const Polynomial& a, const Polynomial& b) {
    return {applied("Mul", a.text, b.text)};
  }
  friend Sign sign_of(const Polynomial& a) { return Interview::current().ask(a.text); }
};

}  // namespace segcircle::trace
