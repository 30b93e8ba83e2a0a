// A function as a program of Syntax.v: it is run again and again, once for each way that its tests
// could go.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "terms.hpp"

namespace segcircle::trace {

class Explorer {
 public:
  /// `function` returns a sign or a contact.
  template <class Function>
  static Text program_of(const Function& function) {
    Explorer own;
    Explorer* const outer = std::exchange(current(), &own);
    Text program = own.explore(function);
    current() = outer;
    return program;
  }

  static bool holds(const Text& test) { return current()->choose({"If " + test, 2}) == 0; }

  /// One of the four signs, or contacts.
  template <class Result>
  static Result result_of(const Text& program) {
    return static_cast<Result>(current()->choose({"Then " + program, 4}));
  }

  /// `function` as one step of the program. Its place in the source and `key` must settle what it
  /// does, since it is traced only once for those.
  template <class Result, class Function>
  static Result step(const Text& key, const Function& function) {
    static std::map<Text, Text> known;
    if (!known.contains(key)) known[key] = program_of(function);
    return result_of<Result>(known[key]);
  }

  /// Makes the double with these bits a further input.
  static Text bound(const Text& word) {
    std::vector<Text>& words = current()->bound_;
    const auto place = std::find(words.begin(), words.end(), word) - words.begin();
    const int number = first_free_input + static_cast<int>(place);
    if (place == std::ssize(words)) {
      words.push_back(word);
      current()->choose({"Bind " + std::to_string(number) + ' ' + word, 1});
    }
    return input(number);
  }

 private:
  static constexpr int first_free_input = 14;

  struct Fork {
    Text head;
    int ways;
  };

  static Explorer*& current() {
    static Explorer* innermost = nullptr;
    return innermost;
  }

  /// Replies from the script, and notes the first fork beyond it.
  int choose(Fork fork) {
    if (chosen_ < script_.size()) return script_[chosen_++];
    if (!unscripted_) unscripted_ = std::move(fork);
    return 0;
  }

  template <class Function>
  Text explore(const Function& function) {  // NOLINT(misc-no-recursion)
    chosen_ = 0;
    bound_.clear();
    const auto result = static_cast<std::size_t>(function());
    const std::optional<Fork> fork = std::exchange(unscripted_, std::nullopt);
    if (!fork)
      return applied("Return",
                     Text(std::array{"Negative", "Tie", "Positive", "Undecided"}.at(result)));
    std::vector<Text> branches;
    for (int way = 0; way < fork->ways; ++way) {
      script_.push_back(way);
      branches.push_back(explore(function));
      script_.pop_back();
    }
    // No function here has a side effect, so a fork that changes nothing is left out.
    if (fork->ways > 1 && std::equal(branches.begin() + 1, branches.end(), branches.begin()))
      return branches[0];
    Text operands;
    for (const Text& branch : branches) operands += ' ' + branch;
    return applied(fork->head, operands);
  }

  std::vector<int> script_;
  std::size_t chosen_ = 0;
  std::optional<Fork> unscripted_;
  std::vector<Text> bound_;
};

}  // namespace segcircle::trace
