#include "records.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "error.hpp"
#include "numbers.hpp"

namespace segcircle::io {
namespace {

/// False if a quote stays open.
bool split(Lines& lines, std::size_t ahead, char delimiter, char quote, Record& record) {
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL | CSV_EMPTY_IS_NULL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
  csv_set_quote(&parser, static_cast<unsigned char>(quote));
  struct Sink {
    std::vector<std::string>& fields;
    bool keeps_empty;
    std::size_t count = 0;
    bool is_done = false;
  } sink{record.fields, delimiter != ' '};
  const auto on_end = [](int, void* to) { static_cast<Sink*>(to)->is_done = true; };
  const auto on_field = [](void* text, std::size_t size, void* to) {
    auto& [fields, keeps_empty, count, is_done] = *static_cast<Sink*>(to);
    if (text == nullptr && !keeps_empty) return;
    // Strings are reused, which matters over a million rows.
    if (count == fields.size()) fields.emplace_back();
    fields[count++] = std::string_view(static_cast<const char*>(text), size);
  };
  record.lines = 0;
  for (std::size_t bytes = 0; !sink.is_done; ++record.lines) {
    const std::string* line = lines.peek(ahead + record.lines);
    if (line == nullptr || bytes + line->size() > row_limit) return false;
    std::string text = *line + '\n';
    bytes += text.size();
    if (delimiter == ' ') std::ranges::replace(text, '\t', ' ');
    if (csv_parse(&parser, text.data(), text.size(), on_field, on_end, &sink) < text.size())
      return false;
    // Later lines are strict, so that a stray quote cannot swallow good rows up to the next one.
    csv_set_opts(&parser, CSV_STRICT | CSV_EMPTY_IS_NULL);
  }
  record.fields.resize(sink.count);
  return true;
}

}  // namespace

const std::string* Lines::peek(std::size_t ahead) {
  while (window_.size() <= ahead) {
    std::string line;
    if (window_bytes_ > 4 * row_limit || !read(line)) return nullptr;
    if (number_ == 1 && window_.empty()) {
      if (line.starts_with("\xff\xfe") || line.starts_with("\xfe\xff"))
        throw Error("the text is UTF-16; save it as CSV in UTF-8");
      if (line.starts_with("\xef\xbb\xbf")) line.erase(0, 3);
    }
    window_bytes_ += sizeof(std::string) + line.size();
    window_.push_back(std::move(line));
  }
  return &window_[ahead];
}

void Lines::drop(std::size_t count) {
  for (; count > 0; --count, ++number_) {
    window_bytes_ -= sizeof(std::string) + window_.front().size();
    window_.pop_front();
  }
}

bool Lines::read(std::string& line) try {
  if (std::exchange(after_return_, false) && input_.sgetc() == '\n') input_.sbumpc();
  for (int byte = input_.sbumpc(); byte != std::char_traits<char>::eof(); byte = input_.sbumpc()) {
    after_return_ = byte == '\r';
    if (byte == '\r' || byte == '\n') return true;
    if (line.size() <= row_limit) line += static_cast<char>(byte);
  }
  return !line.empty();
} catch (const std::ios::failure& failure) {
  throw Error("cannot read: " + failure.code().message());
}

bool peek_record(Lines& lines, std::size_t ahead, char delimiter, Record& record) {
  const std::string* line = lines.peek(ahead);
  if (line == nullptr) return false;
  record.error.clear();
  if (line->size() > row_limit) {
    record = {{}, 1, "the row is longer than 1 MiB"};
  } else if (!split(lines, ahead, delimiter, '"', record)) {
    split(lines, ahead, delimiter, '\r', record);  // No line holds this quote.
    record.error = "a quote is not closed within 1 MiB";
  }
  return true;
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
