// How a call from one traced function to another is written down.
#pragma once

#include "queries.hpp"
#include "segcircle/detail/arithmetic/fenced.hpp"
#include "segcircle/detail/arithmetic/sign.hpp"

namespace segcircle::trace {

using detail::AtCapsule;
using detail::FencedPair;
using detail::Shot;
using detail::Sign;
using detail::Sweep;

inline Sign as_sign(bool verdict) { return verdict ? Sign::positive : Sign::negative; }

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

// The same query as its callee sees it: with the inputs in their usual places.

template <class Point>
auto as_received(const Shot<Point>& query) {
  return shot<Point>(query.form);
}
template <class Point>
auto as_received(const Sweep<Point>& /*query*/) {
  return sweep<Point>();
}
template <class Point>
auto as_received(const AtCapsule<Point>& query) {
  return at_capsule<Point>(query.form);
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

}  // namespace segcircle::trace
