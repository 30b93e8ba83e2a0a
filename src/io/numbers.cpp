#include "numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "text.hpp"

namespace segcircle::io {
namespace {

/// Whether `text` is an integer with `separator` between its thousands.
bool is_grouped(std::string_view text, char separator) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if (text.size() < 5 || text.size() % 4 == 0 || text.front() == '0') return false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_digit = text[i] >= '0' && text[i] <= '9';
    if ((text.size() - i) % 4 == 0 ? text[i] != separator : !is_digit) return false;
  }
  return true;
}

}  // namespace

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

std::string plain_number(std::string_view text) {
  std::string plain(text);
  for (std::size_t i = plain.find('\xe2'); i != std::string::npos; i = plain.find('\xe2', i + 1)) {
    if (plain.compare(i, 3, "\u2212") == 0 || plain.compare(i, 3, "\u2013") == 0)
      plain.replace(i, 3, "-");
  }
  // 0x1f is a whole number, and inf no literal.
  if (!(plain.ends_with('f') || plain.ends_with('F'))) return plain;
  const std::string digits = plain.substr(0, plain.size() - 1);
  const bool is_hex = digits.find_first_of("xX") != std::string::npos;
  if (!read_number(digits) ||
      digits.find_first_of(is_hex ? "pP" : "0123456789") == std::string::npos)
    return plain;
  // Rounded once, as the compiler does. No float has more digits than these.
  return fmt::format("{:.120g}", std::strtof(digits.c_str(), nullptr));
}

Spelling spelling_of(std::string_view text) {
  Spelling spelling{plain_number(text)};
  std::string& plain = spelling.plain;
  const auto is_mark = [](char letter) { return letter == '.' || letter == ','; };
  const auto found = std::find_if(plain.rbegin(), plain.rend(), is_mark);
  if (found == plain.rend()) return spelling;
  const auto last = static_cast<std::size_t>(plain.rend() - found - 1);
  // What comes twice can only group thousands.
  const bool is_whole = plain.find(plain[last]) < last;
  const char mark = is_whole ? other_than(plain[last]) : plain[last];
  const bool has_groups = plain.find(other_than(mark)) != std::string::npos;
  if (has_groups && !is_grouped(is_whole ? plain : plain.substr(0, last), other_than(mark)))
    return spelling;
  spelling.mark = mark;
  spelling.is_ambiguous = is_grouped(plain, mark) && !text.ends_with('f') && !text.ends_with('F');
  if (has_groups) std::erase(plain, other_than(mark));
  if (mark == ',') std::ranges::replace(plain, ',', '.');
  return spelling;
}

bool is_number(std::string_view text) {
  return read_number(spelling_of(trimmed(text)).plain).has_value();
}

Input read_input(std::string_view text, bool is_radius) {
  const double value = read_number(text).value_or(NAN);
  if (std::isnan(value)) return {value, text.empty() ? "is empty" : "is not a number"};
  if (std::isinf(value)) {
    const bool has_digits = text.find_first_of("0123456789") != std::string_view::npos;
    return {value, has_digits ? "is too large for a double" : "is not finite"};
  }
  if (value < 0 && is_radius) return {value, "is a negative radius"};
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
