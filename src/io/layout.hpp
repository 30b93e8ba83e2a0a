// Where a case file's table starts, and which column is which.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "lines.hpp"

namespace segcircle::io {

struct Layout {
  char delimiter = ',';
  std::vector<std::string> names;              ///< Of the columns that are kept.
  std::vector<std::size_t> positions;          ///< Of those columns, among a record's fields.
  std::array<std::size_t, 7> input_columns{};  ///< Where x1 to r are in `names`.
};

/// Drops any title and the header from `lines`. Throws `Error` if there is no table of cases.
Layout read_layout(Lines& lines);

}  // namespace segcircle::io
