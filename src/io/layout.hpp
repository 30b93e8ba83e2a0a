// Where a case file's table starts, and which column is which.
#pragma once

#include "headings.hpp"
#include "records.hpp"

namespace segcircle::io {

struct Layout {
  char delimiter = ',';
  std::vector<std::string> names{};
  std::vector<bool> is_padding{};            ///< For each column: it has neither name nor content.
  std::vector<std::size_t> input_columns{};  ///< Where the inputs are in `names`.
  std::string warning{};                     ///< Of a guess that the user should check.
};

/// Drops any title and the header from `lines`. Throws `Error` if there is no table of cases.
Layout read_layout(Lines& lines, InputNames inputs);

}  // namespace segcircle::io
