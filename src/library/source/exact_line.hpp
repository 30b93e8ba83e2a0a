// A query in exact numbers, with the symbols of docs/derivation.md.
#pragma once

#include "exact.hpp"
#include "margin.hpp"
#include "segcircle/detail/query.hpp"

namespace segcircle::detail {

struct ExactLine {
  Pair<Exact<1>> start, end, center;
  Exact<1> r;
  Pair<Exact<1>> a, d;

  explicit ExactLine(const Query& query) noexcept
      : start{Exact<1>(query.inputs[0]), Exact<1>(query.inputs[1])},
        end{Exact<1>(query.inputs[2]), Exact<1>(query.inputs[3])},
        center{Exact<1>(query.inputs[4]), Exact<1>(query.inputs[5])},
        r(query.inputs[6]),
        a(center - start),
        d(query.is_ray ? end : end - start) {}
};

}  // namespace segcircle::detail
