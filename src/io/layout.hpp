// Where a case file's table starts, and which column is which.
#pragma once

#include <utility>

#include "error.hpp"
#include "headings.hpp"
#include "records.hpp"

namespace segcircle::io {

struct Layout {
  char delimiter = ',';
  std::vector<std::string> names{};
  std::vector<bool> is_padding{};            ///< For each column: it has neither name nor content.
  std::vector<std::size_t> input_columns{};  ///< Where the inputs are in `names`.
  std::string warning{};                     ///< Of a guess that the user should check.
  std::size_t bare_numbers = 0;  ///< With no header, how many numbers the first case has.
  std::size_t title_line = 0;    ///< The first line of any title; 0 if there is none.
};

/// A header that lacks some of the inputs.
class WrongHeader : public Error {
 public:
  WrongHeader(const std::string& message, std::vector<std::string> its_headings)
      : Error(message), headings(std::move(its_headings)) {}

  std::vector<std::string> headings;
};

/// Drops any title and the header from `lines`. Throws `Error` if there is no table of cases.
Layout read_layout(Lines& lines, InputNames inputs);

/// Whether one of the first lines is a header that has all of `names`, and none of the `inputs`.
bool has_only(Lines& lines, InputNames names, InputNames inputs);

}  // namespace segcircle::io
