#include "layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "decimal_mark.hpp"
#include "error.hpp"
#include "numbers.hpp"
#include "records.hpp"
#include "text.hpp"

namespace segcircle::io {
namespace {

constexpr std::size_t title_limit = 100;

/// One of the first lines, split at one of the delimiters.
struct Candidate {
  std::size_t ahead;
  char delimiter;
  std::size_t fields = 0;
  std::size_t filled = 0;
  std::size_t numbers = 0;
  std::vector<std::string_view> missing{input_names.begin(), input_names.end()};

  [[nodiscard]] bool is_header() const { return missing.empty(); }
  [[nodiscard]] bool is_bare_case() const { return filled == 7 && numbers == 7; }
  /// If in doubt, a bad row, which is reported, and not a title, which is dropped.
  [[nodiscard]] bool is_like_case() const {
    const bool is_as_wide = delimiter == ' ' ? fields == 7 : fields >= 7;
    return numbers >= 1 && (is_as_wide || 2 * numbers > filled);
  }
};

std::string input_name_of(const std::string& field) {
  const std::string name = lowered(trimmed(field));
  return name == "radius" ? "r" : name;
}

Record record_of(Lines& lines, const Candidate& candidate) {
  Record record;
  peek_record(lines, candidate.ahead, candidate.delimiter, record);
  return record;
}

/// Ends with the header or the first whole case, if either is found.
std::vector<Candidate> read_candidates(Lines& lines) {
  std::vector<Candidate> candidates;
  for (std::size_t ahead = 0; ahead <= title_limit && lines.peek(ahead) != nullptr; ++ahead) {
    for (const char delimiter : {';', '\t', ',', ' '}) {
      Candidate& candidate = candidates.emplace_back(Candidate{ahead, delimiter});
      for (const std::string& field : record_of(lines, candidate).fields) {
        ++candidate.fields;
        if (trimmed(field).empty()) continue;
        ++candidate.filled;
        if (is_number(field)) ++candidate.numbers;
        std::erase(candidate.missing, input_name_of(field));
      }
      if (candidate.is_header() || candidate.is_bare_case()) return candidates;
    }
  }
  return candidates;
}

Layout layout_under_header(Lines& lines, const Candidate& candidate) {
  const Record header = record_of(lines, candidate);
  const std::size_t header_line = lines.number() + candidate.ahead;
  lines.drop(candidate.ahead + header.lines);

  // A spreadsheet pads its table with columns that have neither name nor content.
  std::vector<bool> is_used(header.fields.size());
  const auto note_used = [&](const Record& record) {
    for (std::size_t i = 0; i < std::min(is_used.size(), record.fields.size()); ++i) {
      if (!trimmed(record.fields[i]).empty()) is_used[i] = true;
    }
  };
  note_used(header);
  if (candidate.filled < is_used.size()) look_ahead(lines, 0, candidate.delimiter, note_used);

  Layout layout{candidate.delimiter, {}, {}};
  for (std::size_t i = 0; i < is_used.size(); ++i) {
    if (!is_used[i]) continue;
    layout.names.emplace_back(trimmed(header.fields[i]));
    layout.positions.push_back(i);
  }
  for (std::size_t i = 0; i < input_names.size(); ++i) {
    if (std::ranges::count(layout.names, input_names[i], input_name_of) > 1) {
      throw Error(fmt::format("line {}: two columns give {}", header_line, input_names[i]));
    }
    layout.input_columns[i] = static_cast<std::size_t>(
        std::ranges::find(layout.names, input_names[i], input_name_of) - layout.names.begin());
  }
  return layout;
}

Layout layout_of_bare_cases(Lines& lines, const Candidate& model, std::size_t first_row) {
  Layout layout{model.delimiter,
                {input_names.begin(), input_names.end()},
                {0, 1, 2, 3, 4, 5, 6},
                {0, 1, 2, 3, 4, 5, 6}};
  if (model.is_bare_case()) {
    const Record record = record_of(lines, model);
    layout.positions.clear();
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
      if (!trimmed(record.fields[i]).empty()) layout.positions.push_back(i);
    }
  }
  lines.drop(first_row);
  return layout;
}

}  // namespace

Layout read_layout(Lines& lines) {
  while (lines.peek(0) != nullptr && trimmed(*lines.peek(0)).empty()) lines.drop(1);
  const std::vector<Candidate> candidates = read_candidates(lines);
  if (candidates.empty()) throw Error("the input is empty");
  if (candidates.back().is_header()) return layout_under_header(lines, candidates.back());

  const Candidate& model = candidates.back().is_bare_case()
                               ? candidates.back()
                               : *std::ranges::max_element(candidates, {}, &Candidate::numbers);
  for (const Candidate& candidate : candidates) {
    const bool in_table = candidate.delimiter == model.delimiter;
    const bool names_columns = in_table && model.delimiter != ' ' && candidate.filled >= 7;
    if (candidate.missing.size() <= 4 || (names_columns && candidate.numbers == 0)) {
      throw Error(fmt::format("line {}: the header lacks {}", lines.number() + candidate.ahead,
                              fmt::join(candidate.missing, ", ")));
    }
    if (in_table && model.numbers >= 4 && (candidate.is_like_case() || &candidate == &model)) {
      return layout_of_bare_cases(lines, model, candidate.ahead);
    }
  }
  if (lines.peek(0)->size() > row_limit) {
    throw Error(fmt::format("line {}: the row is longer than 1 MiB", lines.number()));
  }
  throw Error(
      fmt::format("the first {} lines hold neither a header with {} nor a row of seven numbers",
                  title_limit, fmt::join(input_names, ",")));
}

}  // namespace segcircle::io
