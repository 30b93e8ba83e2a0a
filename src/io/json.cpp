#include "json.hpp"

#include <algorithm>
#include <cmath>

#include "numbers.hpp"

namespace segcircle::io {
namespace {

// The library's own printer writes null for an infinity, and not always the fewest digits.
std::string scalar_text(const Json& value) {
  if (!value.is_number_float()) return value.dump(-1, ' ', false, Json::error_handler_t::replace);
  const auto number = value.get<double>();
  if (std::isnan(number)) return R"("nan")";
  return std::isfinite(number) ? number_text(number) : '"' + number_text(number) + '"';
}

void append(std::string& out, const Json& value, const std::string& line_break) {
  if (!value.is_structured()) {
    out += scalar_text(value);
    return;
  }
  const bool is_flat = std::none_of(value.begin(), value.end(),
                                    [](const Json& item) { return item.is_structured(); });
  const std::string inner_break = line_break + "  ";
  std::string separator = is_flat ? "" : inner_break;
  out += value.is_object() ? '{' : '[';
  for (const auto& item : value.items()) {
    out += std::exchange(separator, is_flat ? ", " : ',' + inner_break);
    if (value.is_object()) out += scalar_text(item.key()) + ": ";
    append(out, item.value(), inner_break);
  }
  if (!is_flat) out += line_break;
  out += value.is_object() ? '}' : ']';
}

}  // namespace

Json json_of(const cases::Case& c) {
  const auto names = cases::input_names_of(c.geometry());
  Json object;
  for (std::size_t i = 0; i < c.size(); ++i) object[std::string(names[i])] = c[i];
  return object;
}

std::string json_text(const Json& value) {
  std::string text;
  append(text, value, "\n");
  return text + '\n';
}

}  // namespace segcircle::io
