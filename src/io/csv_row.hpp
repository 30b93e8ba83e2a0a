// Comma-separated output.
#pragma once

#include <string>
#include <string_view>
#include <variant>

namespace segcircle::io {

/// Empty, a number or a word.
using Value = std::variant<std::monostate, double, std::string_view>;

class CsvRow {
 public:
  /// Quotes `text` if need be, and puts a ' before what a spreadsheet would run as a formula.
  void add_text(std::string_view text);

  /// For text of our own that needs neither.
  void add_plain(std::string_view text);

  void add_value(const Value& value);

  /// The row, with its line break. The next field starts a new one.
  std::string_view finish();

 private:
  void start_field();

  std::string text_;
  bool is_open_ = false;
};

}  // namespace segcircle::io
