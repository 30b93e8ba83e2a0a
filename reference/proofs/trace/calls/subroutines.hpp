// Where one traced function calls another. Each overload here is chosen in the place of the
// library's function of its name, runs that function through an `Explorer` of its own, and makes it
// one step of the caller's program. Without them the ways through a call would multiply.
#pragma once

#include "queries.hpp"
#include "segcircle/detail/queries/relations.hpp"

namespace segcircle::trace {

/// Tells one query from another of its type.
template <class Query>
Text key_of(const Query& query) {
  Text key = std::to_string(static_cast<int>(query.form));
  query.in([&](double number) {
    key += term_in(number);
    return true;
  });
  return key;
}

}  // namespace segcircle::trace

namespace segcircle::detail {

/// Named before the overload below is declared, so that it finds the library's.
inline constexpr auto sign_of_bounded = [](const auto& a) { return detail::sign_of(a); };

/// With `auto`, so that its symbol is not the library's.
template <int K, int Bits>
  requires true
auto sign_of(Bounded<K, Bits> a) noexcept {
  const trace::Text key =
      trace::term_in(a.value_and_size.x()) + trace::term_in(a.value_and_size.y());
  return trace::Explorer::step<Sign>(key, [a] { return sign_of_bounded(a); });
}

inline constexpr auto guess_for_capsule = [](const auto& in) { return detail::guess_path(in); };

template <class Vector>
  requires true
auto guess_path(const AtCapsule<Vector, Fenced>& in) noexcept {
  // Its caller is traced only with the inputs in their usual places, so the form settles it.
  const auto sign = trace::Explorer::step<Sign>(std::to_string(static_cast<int>(in.form)), [&] {
    const Guess guess = guess_for_capsule(in);
    if (!guess.is_certain) return Sign::undecided;
    return guess.is_negative ? Sign::negative : Sign::positive;
  });
  return Guess{sign == Sign::negative || sign == Sign::positive, sign == Sign::negative};
}

}  // namespace segcircle::detail

namespace segcircle::trace {

using detail::AtCapsule;
using detail::FencedPair;
using detail::Shot;
using detail::Sign;
using detail::Sweep;

template <class Query>
concept Traced =
    std::is_same_v<detail::PointOf<Query>, Plane> || std::is_same_v<detail::PointOf<Query>, Space>;

template <class Point>
using TracedPoint = std::conditional_t<detail::dimension_of<Point> == 2, Plane, Space>;

// The same query as its callee sees it: with the inputs in their usual places.

template <class Point>
auto as_received(const Shot<Point>& query) {
  return shot<TracedPoint<Point>>(query.form);
}
template <class Point>
auto as_received(const Sweep<Point>& /*query*/) {
  return sweep<TracedPoint<Point>>();
}
template <class Point>
auto as_received(const AtCapsule<Point>& query) {
  return at_capsule<TracedPoint<Point>>(query.form);
}

/// The number of each of its inputs, in order.
template <class Query>
std::vector<std::size_t> inputs_of(const Query& query) {
  std::vector<std::size_t> numbers;
  query.in([&](double number) {
    numbers.push_back(std::stoul(term_in(number).substr(std::size("(Input"))));
    return true;
  });
  return numbers;
}

/// `callee`, with the query's inputs for its arguments.
template <class Query>
Text with_arguments(const Query& query, const Text& callee) {
  std::vector<Text> arguments(14, "None");
  const std::vector<std::size_t> given = inputs_of(query), places = inputs_of(as_received(query));
  for (std::size_t i = 0; i < given.size(); ++i)
    arguments.at(places[i]) = "Some " + std::to_string(given[i]) + "%nat";
  Text list;
  for (const Text& argument : arguments) list += argument + " :: ";
  return applied("With", '(' + list + "nil)", callee);
}

/// The program of `function`, which is traced once for each type of query and form of path.
template <class Query, class Function>
Text program_for(const Query& query, Function function) {
  static std::map<detail::Form, Text> known;
  if (!known.contains(query.form))
    known[query.form] = Explorer::program_of([&] { return function(as_received(query)); });
  return known[query.form];
}

template <class Result, class Query, class Function>
Result call(const Query& query, Function function) {
  const Text callee = program_for(query, function);
  const bool are_in_place = inputs_of(query) == inputs_of(as_received(query));
  return Explorer::result_of<Result>(are_in_place ? callee : with_arguments(query, callee));
}

/// For a stage, which takes its caller's query and scale.
template <class Query, class Function>
Sign stage(const Query& query, FencedPair scale, Function function) {
  const Text key =
      key_of(query) + detail::bits_of(scale.x()).text() + detail::bits_of(scale.y()).text();
  return Explorer::step<Sign>(key, function);
}

template <class Predicate, Traced Query>
detail::AnswerOf<Predicate, Query> second_filter(const Query& query, FencedPair scale) noexcept {
  return stage(query, scale, [&] { return detail::second_filter<Predicate>(query, scale); });
}

template <class Predicate, int Bits, Traced Query>
detail::AnswerOf<Predicate, Query> on_grid(const Query& query, FencedPair scale) noexcept {
  return stage(query, scale, [&] { return detail::on_grid<Predicate, Bits>(query, scale); });
}

template <class Predicate, Traced Query>
detail::AnswerOf<Predicate, Query> interval_stage(const Query& query) noexcept {
  return call<Sign>(query, [](const auto& own) { return detail::interval_stage<Predicate>(own); });
}

template <class Predicate, Traced Query>
detail::AnswerOf<Predicate, Query> exact_stage(const Query& query) noexcept {
  return call<Sign>(query, [](const auto& own) { return detail::exact_stage<Predicate>(own); });
}

template <class Predicate, Traced Query>
detail::AnswerOf<Predicate, Query> decide(const Query& query) noexcept {
  return call<Sign>(query, [](const auto& own) { return detail::decide<Predicate>(own); });
}

template <Traced Query>
Contact contact_in_close_call(const Query& query) noexcept {
  return call<Contact>(query, [](const auto& own) { return detail::contact_in_close_call(own); });
}

template <Traced Query>
Contact contact_of(const Query& query) noexcept {
  return call<Contact>(query, [](const auto& own) { return detail::contact_of(own); });
}

/// The sides of the ends are not traced. If a contact came to depend on them, this step would stay
/// in the program, and Coq knows no such name.
template <Traced Query>
Side side_of_start(const Query& /*query*/) noexcept {
  return static_cast<Side>(Explorer::result_of<int>("a_side") % 3);
}
template <Traced Query>
Side side_of_end(const Query& query) noexcept {
  return side_of_start(query);
}

}  // namespace segcircle::trace
