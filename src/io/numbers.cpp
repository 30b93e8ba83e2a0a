#include "numbers.hpp"

#include <charconv>
#include <cmath>
#include <cstdlib>

namespace segcircle::io {

std::optional<double> read_number(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const bool is_hex = text.starts_with("0x") || text.starts_with("0X");
  const std::string_view digits = text.substr(is_hex ? 2 : 0);
  if (digits.empty() || digits.front() == '-') return std::nullopt;
  if (is_hex && digits.find_first_of("nN") != std::string_view::npos) return std::nullopt;

  double value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(
      &digits.front(), end, value, is_hex ? std::chars_format::hex : std::chars_format::general);
  if (stop != end) return std::nullopt;
  // from_chars does not say which end of the range was passed.
  if (error == std::errc::result_out_of_range) {
    value = std::strtod(std::string(text).c_str(), nullptr);
  }
  return negative ? -value : value;
}

Input read_input(std::string_view text, std::size_t index) {
  const double value = read_number(text).value_or(NAN);
  if (std::isnan(value)) return {value, text.empty() ? "is empty" : "is not a number"};
  if (std::isinf(value)) {
    const bool has_digits = text.find_first_of("0123456789") != std::string_view::npos;
    return {value, has_digits ? "is too large for a double" : "is not finite"};
  }
  if (value < 0 && input_names.at(index) == "r") return {value, "is a negative radius"};
  return {value};
}

void append_number(std::string& out, double value) {
  std::array<char, 32> text{};
  out.append(text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr);
}

std::string number_text(double value) {
  std::string text;
  append_number(text, value);
  return text;
}

}  // namespace segcircle::io
