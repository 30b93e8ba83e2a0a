// The suite's rows, compiled in.
#pragma once

#include <array>
#include <clocale>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace segcircle::detail {

struct SuiteRow {
  std::string_view id, family, shape;
  std::array<std::string_view, 7> input_texts;
  std::array<double, 7> inputs;
  double gap_ulps, entry_gap_ulps, outline_gap_ulps;
  std::string_view contact, start, crossings;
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
  SuiteRow row{};
  row.id = word();
  row.family = word();
  row.shape = word();
  for (std::size_t i = 0; i < row.inputs.size(); ++i)
    row.inputs[i] = number(row.input_texts[i] = word());
  word();  // gap
  row.gap_ulps = number(word());
  row.entry_gap_ulps = number(word());
  row.outline_gap_ulps = number(word());
  word();  // hit
  row.contact = word();
  row.start = word();
  word();  // end
  row.crossings = word();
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
