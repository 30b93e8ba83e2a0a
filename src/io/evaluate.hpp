// A case file in, and the same table out with results beside each row.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "case_reader.hpp"
#include "columns.hpp"

namespace segcircle::io {

struct Evaluation {
  cases::Geometry geometry;
  std::vector<Column> columns;
  std::function<Answer(const cases::Case&, bool is_ray, Parts)> answer;
  std::function<void(std::string_view)> write;
  std::function<void(const Row&)> on_bad_row;
};

/// `reader` reads the inputs of that geometry. Returns the number of bad rows.
std::size_t evaluate(CaseReader& reader, const Evaluation& evaluation);

}  // namespace segcircle::io
