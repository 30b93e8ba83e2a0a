// Case files, a row at a time. docs/program.md says what is accepted.
#pragma once

#include <array>
#include <functional>
#include <optional>

#include "layout.hpp"
#include "numbers.hpp"

namespace segcircle::io {

/// Has a field for each column. Its inputs have decimal points.
struct Row : Record {
  std::size_t line = 0;
  std::vector<double> inputs;  ///< Valid, unless there is an error.
  std::optional<bool> is_ray;  ///< Whether its `shape` is `ray` or `segment`; empty if it has none.
  std::string as_typed;        ///< The whole row, if it has more fields than there are columns.
};

/// Sets the row's inputs and shape from its id, or else its error.
using Lookup = std::function<void(std::string_view id, Row&)>;

class CaseReader {
 public:
  /// With a `lookup`, a table may have an `id` and a `hit` in place of the inputs. Throws `Error`
  /// if the input holds no table of cases.
  explicit CaseReader(std::istream& input, cases::Geometry geometry = cases::Geometry::circle,
                      Lookup lookup = {})
      : lines_(input),
        geometry_(geometry),
        lookup_(lookup && has_only(lines_, log_columns, cases::input_names_of(geometry))
                    ? std::move(lookup)
                    : Lookup()) {}

  /// Whether its rows have only the ids of their cases.
  [[nodiscard]] bool is_by_id() const { return static_cast<bool>(lookup_); }

  [[nodiscard]] const Layout& layout() const { return layout_; }

  /// The column of this lower-case name, in any letter case. Throws `Error` if there are two.
  [[nodiscard]] std::optional<std::size_t> column_named(std::string_view name) const;

  /// The id in the first row, before any is read; empty if there is none.
  [[nodiscard]] std::string first_id();

  /// Reads the next row, good or bad, that is neither blank nor a comment. False at the end.
  bool read(Row& row);

  /// The first line so far that no row's `fields` hold whole; 0 if there is none.
  [[nodiscard]] std::size_t first_line_left_out() const { return left_out_; }

  /// Why a number of the row just read cannot be trusted in this file; empty if it can.
  std::string objection_to(const Spelling& spelling, std::size_t line);

 private:
  void doubt_the_quotes(Row& row);
  void fit_to_columns(Row& row);
  void take_case(Row& row);
  void take_labels(Row& row) const;
  void take_inputs(Row& row);
  void observe(const Spelling& spelling);

  static constexpr std::array<std::string_view, 2> log_columns{"id", "hit"};

  Lines lines_;
  cases::Geometry geometry_;
  Lookup lookup_;
  InputNames inputs_ = lookup_ ? log_columns : cases::input_names_of(geometry_);
  Layout layout_ = read_layout(lines_, inputs_);
  std::optional<std::size_t> shape_ = column_named("shape");
  std::string marks_;           ///< The decimal marks that the file has shown.
  std::size_t guessed_on_ = 0;  ///< The first line where custom had to settle the mark.
  bool looked_ahead_ = false;
  std::size_t left_out_ = layout_.title_line;
};

}  // namespace segcircle::io
