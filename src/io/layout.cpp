#include "layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "error.hpp"
#include "numbers.hpp"
#include "text.hpp"

namespace segcircle::io {
namespace {

constexpr std::size_t title_limit = 100;
constexpr std::string_view delimiters = ";\t, ";

/// One of the first lines, split at one of the delimiters.
struct Line : Record {
  std::size_t ahead;
  char delimiter;
  std::vector<std::string_view> missing;
  std::vector<std::string> headings{};
  std::size_t words = 0, numbers = 0;
  bool is_remark = false;
};

Line examine(Lines& lines, std::size_t ahead, char delimiter, InputNames inputs) {
  Line line{{}, ahead, delimiter, {inputs.begin(), inputs.end()}};
  peek_record(lines, ahead, delimiter, line);
  line.headings = headings_of(line.fields, delimiter, inputs);
  for (const std::string& heading : line.headings) {
    if (is_filled(heading)) ++(is_number(heading) ? line.numbers : line.words);
    std::erase(line.missing, Heading(heading).name);
  }
  line.is_remark = is_comment(line, line.numbers >= inputs.size());
  return line;
}

/// Whether the filled fields are `start`, `start` + 1 and so on.
bool counts_from(int start, const std::vector<std::string>& fields) {
  return std::ranges::all_of(fields, [&](const std::string& field) {
    return field.empty() || field == std::to_string(start++);
  });
}

/// Leaves out the columns with neither name nor content, which pad a spreadsheet's table.
Layout layout_of(const std::vector<std::string>& names, const std::vector<bool>& is_used,
                 char delimiter, InputNames inputs, std::size_t line) {
  Layout layout{delimiter};
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i].empty() && (i >= is_used.size() || !is_used[i])) continue;
    layout.names.push_back(names[i]);
    layout.positions.push_back(i);
  }
  layout.input_columns = find_inputs(layout.names, inputs, line);
  return layout;
}

/// What the first rows under a header show.
struct Rows {
  std::vector<std::string> firsts;  ///< Each one's first field.
  std::vector<bool> is_used;        ///< For each field of the widest.
  bool are_one_wider = true;        ///< Than the header.
};

/// Unless `is_thorough`, stops at a row as wide as the header.
Rows survey(Lines& lines, char delimiter, std::size_t width, bool is_thorough) {
  Rows rows;
  look_ahead(lines, delimiter, [&](const Record& row) {
    if (std::ranges::none_of(row.fields, is_filled) || is_comment(row, true)) return true;
    rows.firsts.push_back(row.fields[0]);
    rows.is_used.resize(std::max(rows.is_used.size(), row.fields.size()));
    for (std::size_t i = 0; i < row.fields.size(); ++i)
      if (is_filled(row.fields[i])) rows.is_used[i] = true;
    if (row.fields.size() != width + 1) rows.are_one_wider = false;
    return is_thorough || row.fields.size() != width;
  });
  return rows;
}

/// `lead` is the header's first character: R quotes its header, and pandas indents it.
bool are_row_numbers(const std::vector<std::string>& firsts, char lead, bool has_mark) {
  const auto is_label = [&](const std::string& first) {
    return is_digits(first) || (has_mark && !is_number(first));
  };
  if (has_mark || lead == '"') return std::ranges::all_of(firsts, is_label);
  return (firsts.size() > 1 || lead == ' ') && (counts_from(0, firsts) || counts_from(1, firsts));
}

Layout layout_under(Lines& lines, const Line& header, char delimiter, InputNames inputs) {
  std::vector<std::string> names = header.headings;
  const std::size_t line = lines.number() + header.ahead, width = names.size();
  const char lead = lines.peek(header.ahead)->front();
  // A lone # starts a comment, or heads a column of row numbers.
  const bool has_mark = header.fields[0] == "#" && names[0] != "#";
  const bool may_be_sheet = has_mark && header.delimiter == '\t';
  lines.drop(header.ahead + header.lines);
  const auto [firsts, is_used, are_one_wider] =
      survey(lines, delimiter, width, may_be_sheet || !std::ranges::all_of(names, is_filled));

  const bool starts_with_input = is_input(names[0], inputs);
  if (delimiter == ' ' && !firsts.empty() && is_used.size() < width && !starts_with_input &&
      !is_input(names.back(), inputs))
    throw Error(fmt::format("line {}: the header has more words than its rows have fields", line));

  // R and pandas put no heading over their row names.
  const bool has_room =
      is_used.size() > width && (may_be_sheet || (are_one_wider && is_used.back()));
  const bool is_sure =
      may_be_sheet || ((has_mark || starts_with_input) && std::ranges::none_of(firsts, is_number));
  const bool is_labelled = has_room && (is_sure || are_row_numbers(firsts, lead, has_mark));
  if (is_labelled) names.emplace(names.begin(), has_mark ? "#" : "");
  Layout layout = layout_of(names, is_used, delimiter, inputs, line);
  if (is_labelled && !is_sure) layout.warning = "the first column is read as row numbers";
  return layout;
}

/// The inputs are in their usual order, where `model` has its numbers, perhaps after a row name.
Layout layout_like(const Line& model, InputNames inputs) {
  const std::vector<std::string>& fields = model.headings;
  const bool is_named = is_filled(fields[0]) && !is_number(fields[0]);
  const bool is_whole = model.numbers == inputs.size() && model.words == (is_named ? 1 : 0);
  std::vector<std::string> names;
  for (const std::string_view input : inputs) {
    while (is_whole && !is_number(fields[names.size()])) names.emplace_back();
    names.emplace_back(input);
  }
  return layout_of(names, {is_named}, model.delimiter, inputs, 0);
}

bool could_be_header(const Line& line, const Line& model, std::size_t count) {
  if (line.words < count) return line.missing.size() + 3 <= count;
  // Between spaces, only its names or its length tell a header from a sentence.
  const bool fits = line.words == count && model.delimiter == ' ' &&
                    (!line.is_remark || line.ahead + 1 == model.ahead);
  return line.delimiter != ' ' || line.missing.size() + 3 <= count || fits ||
         has_x_and_y(line.headings);
}

/// If in doubt, a line is a bad row, which is reported, and not a title, which is dropped.
bool could_be_row(const Line& line, std::size_t count) {
  const bool is_as_wide =
      line.delimiter == ' ' ? line.fields.size() == count : line.fields.size() >= count;
  return !line.is_remark && line.numbers > 0 && (is_as_wide || line.numbers > line.words);
}

Layout layout_without_header(Lines& lines, const Line& model, InputNames inputs) {
  const std::size_t count = inputs.size();
  const std::string header = fmt::format("{}", fmt::join(inputs, ","));
  for (std::size_t ahead = 0; ahead <= title_limit && lines.peek(ahead) != nullptr; ++ahead) {
    const Line row = examine(lines, ahead, model.delimiter, inputs);
    if (row.numbers >= count && counts_from(0, row.fields) && lines.peek(ahead + 1) != nullptr) {
      throw Error(
          fmt::format("line {} may be pandas' column numbers, or a case; put the header {} in its "
                      "place, or above it",
                      lines.number() + ahead, header));
    }
    if (2 * model.numbers > count && (ahead == model.ahead || could_be_row(row, count))) {
      lines.drop(ahead);
      return layout_like(model, inputs);
    }
    for (const char delimiter : delimiters) {
      const Line line = examine(lines, ahead, delimiter, inputs);
      if (!could_be_header(line, model, count)) continue;
      throw Error(fmt::format(
          "line {}: the header lacks {}{}", lines.number() + ahead, fmt::join(line.missing, ", "),
          line.missing.size() == count ? "; if it is a title, put a header below it" : ""));
    }
  }
  if (lines.peek(0)->size() > row_limit)
    throw Error(fmt::format("line {}: the row is longer than 1 MiB", lines.number()));
  throw Error(
      fmt::format("the first {} lines hold neither a header with {} nor a row of {} numbers",
                  title_limit, header, count));
}

}  // namespace

Layout read_layout(Lines& lines, InputNames inputs) {
  while (lines.peek(0) != nullptr && !is_filled(*lines.peek(0))) lines.drop(1);
  if (lines.peek(0) == nullptr) throw Error("the input is empty");
  Line model = examine(lines, 0, ';', inputs);  // The line that is most like a case.
  std::optional<Line> header;  // In a comment, as numpy.savetxt's is, and with its own delimiter.
  for (std::size_t i = 0; i < (title_limit + 1) * delimiters.size(); ++i) {
    const std::size_t ahead = i / delimiters.size();
    if (lines.peek(ahead) == nullptr) break;
    const Line line = examine(lines, ahead, delimiters[i % delimiters.size()], inputs);
    if (line.missing.empty() && !line.is_remark)
      return layout_under(lines, line, line.delimiter, inputs);
    if (line.missing.empty() && (!header || header->ahead < ahead)) header = line;
    if (line.is_remark) continue;
    if (header && line.numbers >= inputs.size())
      return layout_under(lines, *header, line.delimiter, inputs);
    if (line.numbers == inputs.size() && line.words == 0)
      return layout_without_header(lines, line, inputs);
    if (line.numbers > model.numbers || model.is_remark) model = line;
  }
  return header ? layout_under(lines, *header, header->delimiter, inputs)
                : layout_without_header(lines, model, inputs);
}

}  // namespace segcircle::io
