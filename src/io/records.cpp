#include "records.hpp"

#include <csv.h>

#include <algorithm>
#include <string_view>

#include "text.hpp"

namespace segcircle::io {
namespace {

using Fields = std::vector<std::string>;

/// libcsv, for one record.
class QuotedParser {
 public:
  QuotedParser(char delimiter, unsigned char options, Fields& fields) : fields_(fields) {
    fields_.clear();
    csv_init(&parser_, options);
    csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
    csv_set_blk_size(&parser_, 4096);
  }
  QuotedParser(const QuotedParser&) = delete;
  QuotedParser& operator=(const QuotedParser&) = delete;
  ~QuotedParser() { csv_free(&parser_); }

  /// False if the line is malformed.
  bool feed(const std::string& line) {
    const std::string text = line + '\n';
    return csv_parse(&parser_, text.data(), text.size(), on_field, on_end, this) == text.size();
  }

  [[nodiscard]] bool is_done() const { return done_; }

 private:
  static void on_field(void* text, std::size_t size, void* self) {
    static_cast<QuotedParser*>(self)->fields_.emplace_back(
        std::string_view(static_cast<const char*>(text), size));
  }
  static void on_end(int /*terminator*/, void* self) {
    static_cast<QuotedParser*>(self)->done_ = true;
  }

  csv_parser parser_{};
  Fields& fields_;
  bool done_ = false;
};

/// Reuses the strings of `fields`, which matters over a million rows.
void split_plain(std::string_view line, char delimiter, Fields& fields) {
  std::size_t count = 0;
  for (std::size_t end = 0; end != std::string_view::npos; line.remove_prefix(end + 1)) {
    if (delimiter == ' ') line = trimmed(line);
    end = delimiter == ' ' ? line.find_first_of(" \t") : line.find(delimiter);
    if (count == fields.size()) fields.emplace_back();
    fields[count++] = trimmed(line.substr(0, end));
  }
  fields.resize(count);
}

bool split_one_line(const std::string& line, char delimiter, Fields& fields) {
  QuotedParser parser(delimiter, 0, fields);
  return parser.feed(line) && parser.is_done();
}

/// Strict, so that a stray quote cannot swallow good rows up to the next one.
bool split_many_lines(Lines& lines, std::size_t ahead, char delimiter, Record& record) {
  QuotedParser parser(delimiter, CSV_STRICT, record.fields);
  std::size_t bytes = 0;
  for (std::size_t count = 1; const std::string* line = lines.peek(ahead + count - 1); ++count) {
    bytes += line->size() + 1;
    if (bytes > row_limit + 1 || !parser.feed(*line)) break;
    if (parser.is_done()) {
      record.lines = count;
      return true;
    }
  }
  return false;
}

}  // namespace

bool Record::is_blank() const {
  return error.empty() &&
         std::ranges::all_of(fields, [](const std::string& text) { return trimmed(text).empty(); });
}

bool peek_record(Lines& lines, std::size_t ahead, char delimiter, Record& record) {
  const std::string* line = lines.peek(ahead);
  if (line == nullptr) return false;
  record.lines = 1;
  record.error.clear();
  if (line->size() > row_limit) {
    record.fields.clear();
    record.error = "the row is longer than 1 MiB";
  } else if (line->find('"') == std::string::npos) {
    split_plain(*line, delimiter, record.fields);
  } else if (!split_one_line(*line, delimiter, record.fields) &&
             !split_many_lines(lines, ahead, delimiter, record)) {
    split_plain(*line, delimiter, record.fields);
    record.error = "a quote is not closed within 1 MiB";
  }
  return true;
}

}  // namespace segcircle::io
