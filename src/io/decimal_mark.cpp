#include "decimal_mark.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "numbers.hpp"
#include "text.hpp"

namespace segcircle::io {
namespace {

char other_than(char mark) { return mark == '.' ? ',' : '.'; }

std::string_view name_of(char mark) { return mark == '.' ? "point" : "comma"; }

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

Spelling spelling_of(std::string_view text) {
  Spelling spelling{std::string(text)};
  const std::size_t last_comma = text.rfind(',');
  const std::size_t last_point = text.rfind('.');
  // Where there is none, npos + 1 is 0.
  const std::size_t last = std::max(last_comma + 1, last_point + 1) - 1;
  if (last == std::string_view::npos) return spelling;
  const char mark = text[last];
  if (text.find(mark) < last) {
    if (!is_grouped(text, mark)) return spelling;
    std::erase(spelling.plain, mark);
    spelling.mark = other_than(mark);
    return spelling;
  }
  if (std::min(last_comma, last_point) < last) {
    if (!is_grouped(text.substr(0, last), other_than(mark))) return spelling;
    std::erase(spelling.plain, other_than(mark));
  }
  if (mark == ',') std::ranges::replace(spelling.plain, ',', '.');
  spelling.mark = mark;
  spelling.is_ambiguous = is_grouped(text, mark);
  return spelling;
}

bool is_number(std::string_view text) {
  return read_number(spelling_of(trimmed(text)).plain).has_value();
}

void DecimalMark::observe(const Spelling& spelling) {
  if (spelling.mark == 0 || spelling.is_ambiguous || has_seen(spelling.mark)) return;
  if (read_number(spelling.plain)) (spelling.mark == '.' ? seen_point_ : seen_comma_) = true;
}

std::string DecimalMark::objection_to(const Spelling& spelling, std::size_t line) {
  const char mark = spelling.mark;
  if (!spelling.is_ambiguous) {
    if (guessed_on_ == 0 || mark != other_than(customary_)) return {};
    return fmt::format("has a decimal {}, so the {} on line {} may have grouped thousands",
                       name_of(mark), name_of(customary_), guessed_on_);
  }
  if (has_seen(other_than(mark))) {
    return fmt::format("is ambiguous among decimal {}s: its {} may group thousands",
                       name_of(other_than(mark)), name_of(mark));
  }
  if (has_seen(mark)) return {};
  if (mark != customary_) {
    return fmt::format("is ambiguous: its {} may group thousands", name_of(mark));
  }
  if (guessed_on_ == 0) guessed_on_ = line;
  return {};
}

}  // namespace segcircle::io
