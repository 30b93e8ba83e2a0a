#include "csv_row.hpp"

#include <utility>

#include "numbers.hpp"
#include "text.hpp"

namespace segcircle::io {
namespace {

bool is_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first != std::string_view::npos &&
         std::string_view("=+-@").find(text[first]) != std::string_view::npos && !is_number(text);
}

}  // namespace

void CsvRow::start_field() {
  if (std::exchange(is_open_, true)) {
    text_ += ',';
  } else {
    text_.clear();
  }
}

void CsvRow::add_text(std::string_view text) {
  start_field();
  // Some spreadsheets split at semicolons and tabs too, which could lay a formula bare.
  const bool needs_quotes =
      trimmed(text) != text || text.find_first_of(",;\t\"\r\n") != std::string_view::npos;
  if (needs_quotes) text_ += '"';
  if (is_formula(text)) text_ += '\'';
  for (const char letter : text) text_.append(letter == '"' ? 2 : 1, letter);
  if (needs_quotes) text_ += '"';
}

void CsvRow::add_plain(std::string_view text) {
  start_field();
  text_ += text;
}

void CsvRow::add_value(const Value& value) {
  start_field();
  if (const auto* number = std::get_if<double>(&value)) append_number(text_, *number);
  if (const auto* word = std::get_if<std::string_view>(&value)) text_ += *word;
}

std::string_view CsvRow::finish() {
  is_open_ = false;
  return text_ += '\n';
}

}  // namespace segcircle::io
