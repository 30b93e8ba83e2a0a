#include "records.hpp"

#include <algorithm>

#include "error.hpp"
#include "numbers.hpp"
#include "text.hpp"

namespace segcircle::io {
namespace {

/// The length of the unquoted field that `text` starts with.
std::size_t field_length(std::string_view text, char delimiter) {
  const std::size_t end = delimiter == ' ' ? text.find_first_of(" \t") : text.find(delimiter);
  return std::min(end, text.size());
}

/// Moves text from `rest` to `field`, up to the quote that ends the field. False if the line ends
/// first, or at a lone quote on a later line: a stray one must not swallow the good rows between.
bool take_quoted(std::string_view& rest, char delimiter, bool is_later, std::string& field) {
  for (; !rest.empty(); rest.remove_prefix(1)) {
    if (rest.starts_with("\"\"")) {
      rest.remove_prefix(1);
    } else if (rest[0] == '"') {
      const std::size_t next = std::min(rest.find_first_not_of(" \t", 1), rest.size());
      const std::size_t end = 1 + field_length(rest.substr(1, next - 1), delimiter);
      if (end < next || end == rest.size() || rest[end] == delimiter) {
        rest.remove_prefix(end);
        return true;
      }
      if (is_later) return false;
    }
    field += rest[0];
  }
  return false;
}

/// False if a quote stays open.
bool split(Lines& lines, std::size_t ahead, char delimiter, char quote, Record& record) {
  std::string_view rest = *lines.peek(ahead);
  std::size_t bytes = rest.size(), count = 0;
  record.lines = 1;
  for (;; rest.remove_prefix(1)) {
    if (delimiter == ' ') rest = trimmed(rest);
    // Strings are reused, which matters over a million rows.
    if (count == record.fields.size()) record.fields.emplace_back();
    std::string& field = record.fields[count++];
    const std::size_t length = field_length(rest, delimiter);
    field = trimmed(rest.substr(0, length));
    const bool is_quoted = field.starts_with(quote);
    rest.remove_prefix(is_quoted ? rest.find(quote) + 1 : length);
    if (is_quoted) field.clear();
    while (is_quoted && !take_quoted(rest, delimiter, record.lines > 1, field)) {
      const std::string* next = lines.peek(ahead + record.lines++);
      if (!rest.empty() || next == nullptr || bytes + next->size() >= row_limit) return false;
      bytes += 1 + next->size();
      field += '\n';
      rest = *next;
    }
    if (rest.empty() || (delimiter == ' ' && !is_filled(rest))) break;
  }
  record.fields.resize(count);
  return true;
}

}  // namespace

bool Lines::has_text() try {
  if (rest_.empty() && input_.sgetc() != std::char_traits<char>::eof()) {
    // No more than has arrived, so that a row is answered without waiting for the next.
    block_.resize(
        static_cast<std::size_t>(std::clamp<std::streamsize>(input_.in_avail(), 1, 8192)));
    input_.sgetn(block_.data(), std::ssize(block_));
    rest_ = block_;
  }
  return !rest_.empty();
} catch (const std::ios::failure& failure) {
  throw Error("cannot read: " + failure.code().message());
}

const std::string* Lines::peek(std::size_t ahead) {
  while (window_.size() <= ahead) {
    if (window_bytes_ > 4 * row_limit || !has_text()) return nullptr;
    std::string& line = window_.emplace_back();
    while (has_text() && rest_[0] != '\r' && rest_[0] != '\n') {
      const std::size_t length = field_length(rest_.substr(0, rest_.find('\n')), '\r');
      line += rest_.substr(0, std::min(length, row_limit + 1 - line.size()));
      rest_.remove_prefix(length);
    }
    for (const char end : {'\r', '\n'})
      if (has_text() && rest_[0] == end) rest_.remove_prefix(1);
    const bool is_first = number_ == 1 && window_.size() == 1;
    if (is_first && (line.starts_with("\xff\xfe") || line.starts_with("\xfe\xff")))
      throw Error("the text is UTF-16; save it as CSV in UTF-8");
    if (is_first && line.starts_with("\xef\xbb\xbf")) line.erase(0, 3);
    window_bytes_ += sizeof(std::string) + line.size();
  }
  return &window_[ahead];
}

void Lines::drop(std::size_t count) {
  for (; count > 0; --count, ++number_) {
    window_bytes_ -= sizeof(std::string) + window_.front().size();
    window_.pop_front();
  }
}

bool peek_record(Lines& lines, std::size_t ahead, char delimiter, Record& record) {
  const std::string* line = lines.peek(ahead);
  if (line == nullptr) return false;
  record.error.clear();
  if (line->size() > row_limit) {
    record = {{}, 1, "the row is longer than 1 MiB"};
  } else if (!split(lines, ahead, delimiter, '"', record)) {
    record = without_quoting(lines, ahead, delimiter);
    record.error = "a quote is not closed within 1 MiB";
  }
  return true;
}

Record without_quoting(Lines& lines, std::size_t ahead, char delimiter) {
  Record record;
  split(lines, ahead, delimiter, '\r', record);  // No line holds this quote.
  return record;
}

bool is_comment(const Record& record, bool may_have_id) {
  if (record.fields.empty() || !record.fields[0].starts_with('#')) return false;
  const std::string& first = record.fields[0];
  if (first == "#" || first.starts_with("# ")) return true;
  const bool may_be_error =
      first.find_first_not_of("#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?") == std::string::npos;
  if (may_be_error && first.find_first_of("/!?") != std::string::npos) return false;
  return !(may_have_id || may_be_error) || std::ranges::count_if(record.fields, is_number) < 2;
}

}  // namespace segcircle::io
