#include "lines.hpp"

#include <algorithm>
#include <cerrno>
#include <string_view>
#include <system_error>
#include <utility>

#include "error.hpp"

namespace segcircle::io {
namespace {

std::size_t cost_of(const std::string& line) { return sizeof(std::string) + line.size(); }

void drop_byte_order_mark(std::string& first_line) {
  if (first_line.starts_with("\xff\xfe") || first_line.starts_with("\xfe\xff")) {
    throw Error("the text is UTF-16; save it as CSV in UTF-8");
  }
  if (first_line.starts_with("\xef\xbb\xbf")) first_line.erase(0, 3);
}

}  // namespace

const std::string* Lines::peek(std::size_t ahead) {
  while (window_.size() <= ahead) {
    std::string line;
    if (window_bytes_ > 4 * row_limit || !read(line)) return nullptr;
    if (number_ == 1 && window_.empty()) drop_byte_order_mark(line);
    window_bytes_ += cost_of(line);
    window_.push_back(std::move(line));
  }
  return &window_[ahead];
}

void Lines::drop(std::size_t count) {
  for (; count > 0; --count, ++number_) {
    window_bytes_ -= cost_of(window_.front());
    window_.pop_front();
  }
}

/// Waits for one byte only, so that a pipe is answered as it arrives.
bool Lines::refill() {
  position_ = 0;
  block_.clear();
  const int first = input_.get();
  if (input_.bad()) throw Error("cannot read: " + std::generic_category().message(errno));
  if (first == std::istream::traits_type::eof()) return false;
  block_.resize(std::size_t{1} << 13, static_cast<char>(first));
  const auto more = input_.readsome(&block_[1], static_cast<std::streamsize>(block_.size() - 1));
  block_.resize(1 + static_cast<std::size_t>(more));
  return true;
}

bool Lines::read(std::string& line) {
  while (position_ < block_.size() || refill()) {
    if (std::exchange(after_return_, false) && block_[position_] == '\n') {
      ++position_;
      continue;
    }
    const std::string_view rest = std::string_view(block_).substr(position_);
    const std::string_view to_feed = rest.substr(0, rest.find('\n'));
    const std::string_view piece = to_feed.substr(0, to_feed.find('\r'));
    line += piece.substr(0, row_limit + 1 - line.size());
    position_ += piece.size();
    if (piece.size() < rest.size()) {
      after_return_ = block_[position_++] == '\r';
      return true;
    }
  }
  return !line.empty();
}

}  // namespace segcircle::io
