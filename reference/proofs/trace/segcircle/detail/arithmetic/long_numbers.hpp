// Stands in for the library's header of this name: each operation is written down, not done.
#pragma once

#include "segcircle/detail/arithmetic/words.hpp"
#include "terms.hpp"

namespace segcircle::detail {

/// `low` is a place among the terms.
struct Extent {
  int low = 0;
  int size = 0;
  bool negative = false;

  [[nodiscard]] int high() const { return low + size; }

  [[nodiscard]] trace::Text term() const {
    const trace::Text& magnitude = trace::terms().at(static_cast<std::size_t>(low));
    return size == 0 ? "Zero" : (negative ? trace::applied("Neg", magnitude) : magnitude);
  }
};

inline Extent copy_words(Extent a, const Word* /*words*/, Word* /*out*/) { return a; }

inline Extent long_sum(Extent a, const Word* /*words*/, Extent b, const Word* /*words*/,
                       Word* /*out*/) {
  return {trace::place_for(trace::applied("Add", a.term(), b.term())), 1};
}

inline Extent long_product(Extent a, const Word* /*words*/, Extent b, const Word* /*words*/,
                           Word* /*out*/) {
  return {trace::place_for(trace::applied("Mul", a.term(), b.term())), 1};
}

}  // namespace segcircle::detail
