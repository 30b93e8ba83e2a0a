#include "headings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "error.hpp"
#include "text.hpp"

namespace segcircle::io {
namespace {

bool is_length(std::string_view unit) {
  constexpr std::array lengths{"m", "km", "cm", "mm", "um", "µm", "nm", "px", "pt", "in", "ft"};
  return std::ranges::count(lengths, unit) > 0;
}

}  // namespace

Heading::Heading(std::string_view text) : name(lowered(trimmed(text))) {
  const std::size_t end = name.find_first_of(" _/,([");
  const std::size_t start = name.find_first_not_of(" _/,([", end);
  if (start != std::string::npos) {
    std::string rest = name.substr(start, name.find_last_not_of(" )]") + 1 - start);
    if (rest.starts_with("in ")) rest.erase(0, 3);
    if (is_length(rest) || name.find_first_of("([") < start) unit = rest;
    if (!unit.empty()) name.erase(end);
  }
  if (name == "radius") name = "r";
}

bool is_input(std::string_view heading, InputNames inputs) {
  return std::ranges::count(inputs, Heading(heading).name) > 0;
}

std::vector<std::string> headings_of(const std::vector<std::string>& fields, char delimiter,
                                     InputNames inputs) {
  std::vector<std::string> headings;
  for (const std::string& field : fields) {
    if (delimiter == ' ' && !headings.empty() &&
        (field.starts_with('(') || field.starts_with('['))) {
      headings.back() += ' ' + field;
    } else {
      headings.emplace_back(trimmed(field));
    }
  }
  if (headings.empty() || !headings[0].starts_with('#')) return headings;
  // A spreadsheet's column may be named # or #id.
  const std::string rest(trimmed(headings[0].substr(1)));
  if (rest.empty() && (delimiter == ' ' || delimiter == '\t')) {
    headings.erase(headings.begin());
  } else if (headings[0].starts_with("# ") || is_input(rest, inputs)) {
    headings[0] = rest;
  }
  return headings;
}

bool has_x_and_y(const std::vector<std::string>& headings) {
  // A header names two or three points. Each axis is a word's first or last letter.
  const auto count = [&](char axis) {
    return std::ranges::count_if(headings, [axis](std::string_view heading) {
      const std::string word = lowered(heading);
      return word.starts_with(axis) || word.ends_with(axis);
    });
  };
  return count('x') > 1 && count('y') > 1;
}

std::vector<std::size_t> find_inputs(const std::vector<std::string>& headings, InputNames inputs,
                                     std::size_t line) {
  std::vector<std::size_t> columns;
  for (const std::string_view input : inputs) {
    const auto names_it = [&](const std::string& text) { return Heading(text).name == input; };
    const auto found = std::ranges::find_if(headings, names_it);
    const auto second = std::find_if(found + 1, headings.end(), names_it);
    if (second != headings.end()) {
      throw Error(fmt::format("line {}: two columns give {}: '{}' and '{}'", line, input,
                              printable(*found), printable(*second)));
    }
    const auto has = [&](const char* name) {
      return std::ranges::count(headings, name, lowered) > 0;
    };
    if (lowered(*found) == "r" && has("g") && has("b"))
      throw Error(fmt::format("line {}: R, G and B are a colour, and no column gives r", line));
    columns.push_back(static_cast<std::size_t>(found - headings.begin()));
  }
  for (const std::size_t a : columns) {
    for (const std::size_t b : columns) {
      const std::string unit = Heading(headings[a]).unit, other = Heading(headings[b]).unit;
      if (unit.empty() || unit == other || (other.empty() && is_length(unit))) continue;
      throw Error(fmt::format("line {}: '{}' and '{}' are not in one unit", line,
                              printable(headings[a]), printable(headings[b])));
    }
  }
  return columns;
}

}  // namespace segcircle::io
