// Case files, a row at a time. docs/program.md says what is accepted.
#pragma once

#include <array>
#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decimal_mark.hpp"
#include "layout.hpp"
#include "lines.hpp"
#include "records.hpp"

namespace segcircle::io {

struct Row {
  std::size_t line = 0;
  std::vector<std::string> fields;  ///< One for each column; inputs have decimal points.
  std::array<double, 7> inputs{};   ///< Valid, unless there is an error.
  bool is_ray = false;              ///< Its `shape` is `ray`: from A along B − A.
  std::string error;
};

class CaseReader {
 public:
  /// Throws `Error` if the input holds no table of cases.
  explicit CaseReader(std::istream& input);

  [[nodiscard]] const Layout& layout() const { return layout_; }

  /// The first column of this lower-case name, in any letter case.
  [[nodiscard]] std::optional<std::size_t> column_named(std::string_view name) const;

  /// Reads the next row that is not blank, good or bad. False at the end.
  bool read(Row& row);

  /// Why a number of the row just read cannot be trusted in this file; empty if it can.
  std::string objection_to(const Spelling& spelling, std::size_t line);

 private:
  void take_fields(Row& row);
  void take_inputs(Row& row);
  void observe_marks(const Record& record);

  Lines lines_;
  Layout layout_;
  std::optional<std::size_t> shape_ = column_named("shape");
  DecimalMark mark_;
  bool looked_ahead_ = false;
  Record record_;
};

}  // namespace segcircle::io
