// The lines of a stream, in bounded memory, with a view of those ahead.
#pragma once

#include <cstddef>
#include <deque>
#include <istream>
#include <string>

namespace segcircle::io {

inline constexpr std::size_t row_limit = std::size_t{1} << 20;

/// Lines end in LF, CRLF or CR. A byte-order mark is dropped.
class Lines {
 public:
  explicit Lines(std::istream& input) : input_(input) {}

  /// The line `ahead` of the current one; null at the end, or a few MiB ahead. One longer than
  /// `row_limit` is cut a byte after it. Throws `Error` if the stream fails, or is UTF-16.
  const std::string* peek(std::size_t ahead);

  void drop(std::size_t count);

  /// Of the current line, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

 private:
  bool refill();
  bool read(std::string& line);

  std::istream& input_;
  std::string block_;
  std::size_t position_ = 0;
  bool after_return_ = false;
  std::deque<std::string> window_;
  std::size_t window_bytes_ = 0;
  std::size_t number_ = 1;
};

}  // namespace segcircle::io
