// Doubles from text and to text, without loss.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cases/geometry.hpp"

namespace segcircle::io {

/// The inputs of a circle's case, in their usual order.
inline constexpr auto input_names = cases::input_names_of(cases::Geometry::circle);

/// The nearest double to a decimal or hexadecimal float: infinite if it is too large. Also reads
/// `nan` and `inf`. Nothing for other text.
std::optional<double> read_number(std::string_view text);

/// `text` with a typesetter's minus signs as hyphens. A C literal such as 0.1f becomes the exact
/// decimals of its float.
std::string plain_number(std::string_view text);

/// `text` with a decimal point and no grouping, and what it shows of its writer's habits.
struct Spelling {
  std::string plain;
  char mark = 0;              ///< '.', ',', or 0 for a whole number or no number.
  bool is_ambiguous = false;  ///< The mark may group thousands instead, as in 1.000.
};

Spelling spelling_of(std::string_view text);

/// Whether `text` is a number, with either mark.
bool is_number(std::string_view text);

inline char other_than(char mark) { return mark == '.' ? ',' : '.'; }

struct Input {
  double value;
  std::string objection{};  ///< Such as "is not a number"; empty if the value is valid.
};

/// A finite number, which must not be negative if it is a radius.
Input read_input(std::string_view text, bool is_radius = false);

/// The shortest text that reads back as `value`.
void append_number(std::string& out, double value);
std::string number_text(double value);

}  // namespace segcircle::io
