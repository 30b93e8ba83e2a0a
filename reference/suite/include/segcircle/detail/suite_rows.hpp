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

using Fields = std::vector<std::string_view>;

/// Only a note may hold a comma, and nothing after that is read.
inline Fields fields_of(std::string_view line) {
  Fields fields;
  for (std::size_t start = 0; start <= line.size(); start += fields.back().size() + 1)
    fields.push_back(line.substr(start, line.find(',', start) - start));
  return fields;
}

inline double number_in(std::string_view field) {
  // Before version 20, libc++ has no from_chars for doubles. strtod wants the locale's point.
  std::string digits(field);
  const std::size_t point = digits.find('.');
  if (point != std::string::npos) digits.replace(point, 1, std::localeconv()->decimal_point);
  return std::strtod(digits.c_str(), nullptr);
}

struct SuiteRow {
  Fields names, fields;

  /// Empty if the geometry has no such column.
  std::string_view operator[](std::string_view name) const {
    const auto place =
        static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
    return place < names.size() ? fields[place] : std::string_view();
  }

  [[nodiscard]] Fields input_texts() const {
    const auto place_of = [this](std::string_view name) {
      return fields.begin() + (std::find(names.begin(), names.end(), name) - names.begin());
    };
    return {place_of("shape") + 1, place_of("gap")};
  }

  [[nodiscard]] std::vector<double> inputs() const {
    const Fields texts = input_texts();
    std::vector<double> numbers(texts.size());
    std::transform(texts.begin(), texts.end(), numbers.begin(), number_in);
    return numbers;
  }
};

/// Those whose ids start so.
inline std::vector<SuiteRow> suite_rows(bool in_floats, std::string_view id_start) {
  static constexpr const char* doubles[] = {
#include "segcircle/detail/suite_f64.inc"
  };
  static constexpr const char* floats[] = {
#include "segcircle/detail/suite_f32.inc"
  };
  const auto read_all = [id_start](const auto& lines) {
    std::vector<SuiteRow> rows;
    Fields names;
    for (const std::string_view line : lines) {
      if (line.substr(0, 3) == "id,") names = fields_of(line);
      if (line.substr(0, id_start.size()) == id_start) rows.push_back({names, fields_of(line)});
    }
    return rows;
  };
  return in_floats ? read_all(floats) : read_all(doubles);
}

}  // namespace segcircle::detail
