// A case file in, and the same table out with results beside each row.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "asking.hpp"
#include "io/case_reader.hpp"

namespace segcircle::answers {

struct Evaluation {
  cases::Geometry geometry;
  std::vector<Column> columns;
  std::function<Asking> answer;
  std::function<void(std::string_view)> write;
  std::function<void(const io::Row&)> on_bad_row;
};

/// `reader` reads the inputs of that geometry. Returns the number of bad rows.
std::size_t evaluate(io::CaseReader& reader, const Evaluation& evaluation);

}  // namespace segcircle::answers
