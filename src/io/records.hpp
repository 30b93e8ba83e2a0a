// Text split into records and fields, in bounded memory, with a view of what is ahead.
#pragma once

#include <cstddef>
#include <deque>
#include <istream>
#include <string>
#include <vector>

namespace segcircle::io {

inline constexpr std::size_t row_limit = std::size_t{1} << 20;

/// Lines end in LF, CRLF or CR. A byte-order mark is dropped.
class Lines {
 public:
  explicit Lines(std::istream& input) : input_(*input.rdbuf()) {}

  /// The line `ahead` of the current one; null at the end, or a few MiB ahead. One longer than
  /// `row_limit` is cut a byte after it. Throws `Error` if the stream fails, or is UTF-16.
  const std::string* peek(std::size_t ahead);
  void drop(std::size_t count);

  /// Of the current line, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

 private:
  bool has_text();

  std::streambuf& input_;
  std::string block_;
  std::string_view rest_;  ///< Of `block_`.
  std::deque<std::string> window_;
  std::size_t window_bytes_ = 0;
  std::size_t number_ = 1;
};

struct Record {
  std::vector<std::string> fields;
  std::size_t lines = 0;  ///< More than 1 if a quoted field holds line breaks.
  std::string error;
};

/// Reads the record that starts `ahead` of the current line; false if there is none. A delimiter
/// of ' ' stands for any run of blanks. A quote that never closes spoils only its own line.
bool peek_record(Lines& lines, std::size_t ahead, char delimiter, Record& record);

/// The one line `ahead`, with its quotes as plain text.
Record without_quoting(Lines& lines, std::size_t ahead, char delimiter);

/// Whether it starts with a # that is neither a spreadsheet's error value, such as #N/A, nor,
/// where one may come first, an id such as #12.
bool is_comment(const Record& record, bool may_have_id);

/// Calls `visit` on the next thousand records, or until it returns false.
template <class Visit>
void look_ahead(Lines& lines, char delimiter, Visit visit) {
  Record record;
  for (std::size_t i = 0, ahead = 0; i < 1000; ++i, ahead += record.lines) {
    if (!peek_record(lines, ahead, delimiter, record) || !visit(record)) return;
  }
}

}  // namespace segcircle::io
