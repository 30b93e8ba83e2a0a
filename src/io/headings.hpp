// Which input a column's heading names.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace segcircle::io {

using InputNames = std::span<const std::string_view>;

/// `Radius (mm)` has the name `r` and the unit `mm`.
struct Heading {
  explicit Heading(std::string_view text);
  std::string name, unit;
};

bool is_input(std::string_view heading, InputNames inputs);

/// A line's fields as headings: without a comment's #, and each joined to its unit.
std::vector<std::string> headings_of(const std::vector<std::string>& fields, char delimiter,
                                     InputNames inputs);

/// Whether they look like the coordinates of several points, as Ax Ay Bx By do.
bool has_x_and_y(const std::vector<std::string>& headings);

/// Where each input is among `headings`, which name them all. Throws `Error` if one is named twice,
/// or if their units differ.
std::vector<std::size_t> find_inputs(const std::vector<std::string>& headings, InputNames inputs,
                                     std::size_t line);

}  // namespace segcircle::io
