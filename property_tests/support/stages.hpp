// Holds each stage to the truth. The properties and the fuzzers share it.
#pragma once

#include "bench/stages.hpp"
#include "segcircle/detail/calls/shapes.hpp"

namespace segcircle::test {

/// Whether the last stage gives `truth`, and each other one that or nothing.
template <class Predicate = detail::Margin, class Query, class Answer>
bool stages_agree(const Query& query, Answer truth) {
  const auto answers = bench::answers_of_stages<Predicate>(query);
  return answers[bench::exact] == truth && std::ranges::all_of(answers, [truth](Answer answer) {
           return answer == truth || answer == Answer::undecided;
         });
}

}  // namespace segcircle::test
