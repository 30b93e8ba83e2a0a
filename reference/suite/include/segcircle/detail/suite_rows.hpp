// The rows of every geometry's suite, compiled in.
#pragma once

#include <algorithm>
#include <clocale>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace segcircle::detail {

struct SuiteRow {
  std::string_view id, family, shape;
  std::vector<std::string_view> input_texts;
  std::vector<double> inputs;
  double gap_ulps, entry_gap_ulps, outline_gap_ulps;
  std::string_view contact, start;
  std::string_view crossings;  ///< Empty for a ray or a mover, which is not asked about outlines.
};

inline SuiteRow read_suite_row(std::string_view text) {
  const auto word = [&text] {
    const std::string_view field = text.substr(0, text.find(','));
    text.remove_prefix(field.size() + 1);
    return field;
  };
  const auto number = [](std::string_view field) {
    // Before version 20, libc++ has no from_chars for doubles. strtod wants the locale's point.
    std::string digits(field);
    const std::size_t point = digits.find('.');
    if (point != std::string::npos) digits.replace(point, 1, std::localeconv()->decimal_point);
    return std::strtod(digits.c_str(), nullptr);
  };
  constexpr std::ptrdiff_t other_columns = 12;
  const std::ptrdiff_t inputs = std::count(text.begin(), text.end(), ',') - other_columns;
  SuiteRow row{};
  row.id = word();
  row.family = word();
  row.shape = word();
  for (std::ptrdiff_t i = 0; i < inputs; ++i)
    row.inputs.push_back(number(row.input_texts.emplace_back(word())));
  word();  // gap
  row.gap_ulps = number(word());
  row.entry_gap_ulps = number(word());
  const std::string_view outline_gap = word();
  row.outline_gap_ulps = number(outline_gap);
  word();  // hit
  row.contact = word();
  row.start = word();
  word();  // end
  if (!outline_gap.empty()) row.crossings = word();
  return row;
}

inline std::vector<SuiteRow> suite_rows(bool in_floats) {
  static constexpr const char* doubles[] = {
#include "segcircle/detail/suite_f64.inc"
  };
  static constexpr const char* floats[] = {
#include "segcircle/detail/suite_f32.inc"
  };
  const auto read_all = [](const auto& texts) {
    std::vector<SuiteRow> rows;
    for (const char* text : texts) rows.push_back(read_suite_row(text));
    return rows;
  };
  return in_floats ? read_all(floats) : read_all(doubles);
}

}  // namespace segcircle::detail
