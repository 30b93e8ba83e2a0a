// Numbers as spreadsheets write them: 1.5 or 1,5, and 1,234.5 or 1.234,5.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace segcircle::io {

/// `text` with a decimal point and no grouping, and what it shows of its writer's habits.
struct Spelling {
  std::string plain;
  char mark = 0;              ///< '.', ',', or 0 for a whole number or no number.
  bool is_ambiguous = false;  ///< The mark may group thousands instead, as in 1.000.
};

Spelling spelling_of(std::string_view text);

/// Whether `text` is a number, with either mark.
bool is_number(std::string_view text);

/// What one file has shown of its decimal mark.
class DecimalMark {
 public:
  /// `customary` settles ambiguous numbers in a file that shows no mark.
  explicit DecimalMark(char customary) : customary_(customary) {}

  void observe(const Spelling& spelling);

  /// Why `spelling`, on `line`, cannot be trusted; empty if it can.
  std::string objection_to(const Spelling& spelling, std::size_t line);

 private:
  [[nodiscard]] bool has_seen(char mark) const { return mark == '.' ? seen_point_ : seen_comma_; }

  char customary_;
  bool seen_point_ = false;
  bool seen_comma_ = false;
  std::size_t guessed_on_ = 0;
};

}  // namespace segcircle::io
