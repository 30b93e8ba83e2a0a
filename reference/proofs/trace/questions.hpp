// A predicate as a tree: each sign that it asks for, and what it does with each reply.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <tuple>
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

/// The types that one number has on each grid that `grid_stage` may take.
using OnEachGrid = std::tuple<detail::Fixed<12>, detail::Fixed<13>, detail::Fixed<14>,
                              detail::Fixed<60>, detail::Fixed<61>, detail::Fixed<62>>;

template <int Bits, bool Signed>
Text type_of(const detail::Fixed<Bits, Signed>& a) {
  return applied("FixedType", integer(Bits), Text(Signed ? "true" : "false"),
                 std::to_string(a.words.size()));
}

/// Each operation on `Fixed` numbers so far, with the types of its operands and its result.
inline std::set<Text>& fixed_rules() {
  static std::set<Text> all;
  return all;
}

template <class Operation, class... A, class... B>
auto on_each_grid(const Text& name, Operation operation, const std::tuple<A...>& /*a*/,
                  const std::tuple<B...>& /*b*/) {
  (fixed_rules().insert(applied("Rule", "Of" + name, type_of(A{}), type_of(B{}),
                                type_of(decltype(operation(A{}, B{})){}))),
   ...);
  return std::tuple<decltype(operation(A{}, B{}))...>{};
}

/// A polynomial, with the second filter's number for it, and the grids' and the exact stage's
/// types.
template <class Bounded, class Grids, class Exact>
struct Staged {
  Text polynomial = "Zero";
  Bounded bounded{};
  Grids grids{};
  Exact exact;
};

template <class Bounded, class Grids, class Exact>
Staged(Text, Bounded, Grids, Exact) -> Staged<Bounded, Grids, Exact>;

template <class Operation, class A, class B>
auto staged(const Text& name, Operation operation, const A& a, const B& b) {
  return Staged{
      name == "Square" ? applied(name, a.polynomial) : applied(name, a.polynomial, b.polynomial),
      operation(a.bounded, b.bounded), on_each_grid(name, operation, a.grids, b.grids),
      operation(a.exact, b.exact)};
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
  return staged(
      "Square", [](const auto& number, const auto& /*itself*/) { return detail::square(number); },
      a, a);
}

template <class Bounded, class Grids, int ExactBits>
Sign sign_of(const Staged<Bounded, Grids, detail::Exact<ExactBits>>& a) {
  return Interview::current().ask(applied(
      "Question", a.polynomial, term_in(a.bounded.value_and_size.x()), doubt_of(a.bounded).term(),
      integer(ExactBits), std::to_string(a.exact.words.size())));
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
