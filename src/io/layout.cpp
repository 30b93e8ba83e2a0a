#include "layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <tuple>

#include "error.hpp"
#include "numbers.hpp"
#include "text.hpp"

namespace segcircle::io {
namespace {

constexpr std::size_t title_limit = 100;

/// One of the first lines, and what it holds.
struct Line : Record {
  std::size_t ahead;
  char delimiter;
  std::vector<std::string_view> missing;  ///< The inputs that it does not name.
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

/// Split at the first delimiter that makes it a header, else a case, else most like either.
Line examine(Lines& lines, std::size_t ahead, InputNames inputs) {
  const auto at = [&](char delimiter) { return examine(lines, ahead, delimiter, inputs); };
  return std::ranges::max({at(';'), at('\t'), at(','), at(' ')}, {}, [&](const Line& line) {
    const std::size_t count = inputs.size();
    return std::tuple(line.missing.empty(), line.numbers >= count,
                      std::min(line.words + line.numbers, count));
  });
}

/// Whether the filled fields are `start`, `start` + 1 and so on.
bool counts_from(int start, const std::vector<std::string>& fields) {
  return std::ranges::all_of(fields, [&](const std::string& field) {
    return field.empty() || field == std::to_string(start++);
  });
}

/// `lead` is the header's first character: R quotes its header, and pandas indents it.
bool are_row_numbers(const std::vector<std::string>& firsts, char lead, bool has_mark) {
  const auto is_label = [&](const std::string& first) {
    return is_digits(first) || (has_mark && !is_number(first));
  };
  if (has_mark || lead == '"') return std::ranges::all_of(firsts, is_label);
  return (firsts.size() > 1 || lead == ' ') && (counts_from(0, firsts) || counts_from(1, firsts));
}

void strike_filled(std::vector<bool>& is_empty, const std::vector<std::string>& fields) {
  is_empty.resize(std::max(is_empty.size(), fields.size()), true);
  for (std::size_t i = 0; i < fields.size(); ++i)
    if (is_filled(fields[i])) is_empty[i] = false;
}

/// The number of the first of so many lines that holds any text; 0 if none does.
std::size_t first_title(Lines& lines, std::size_t count, char delimiter) {
  for (std::size_t ahead = 0; ahead < count; ++ahead) {
    if (std::ranges::any_of(without_quoting(lines, ahead, delimiter).fields, is_filled))
      return lines.number() + ahead;
  }
  return 0;
}

Layout layout_under(Lines& lines, const Line& header, char delimiter, InputNames inputs) {
  Layout layout{delimiter, header.headings};
  std::vector<std::string>& names = layout.names;
  const std::size_t line = lines.number() + header.ahead, width = names.size();
  const char lead = lines.peek(header.ahead)->front();
  // A lone # starts a comment, or heads a column of row numbers.
  const bool has_mark = header.fields[0] == "#" && names[0] != "#";
  const bool may_be_sheet = has_mark && header.delimiter == '\t';
  const bool is_plain = !may_be_sheet && std::ranges::all_of(names, is_filled);
  layout.title_line = first_title(lines, header.ahead, delimiter);
  lines.drop(header.ahead + header.lines);

  std::vector<std::string> firsts;
  std::vector<bool>& is_empty = layout.is_padding;
  bool are_one_wider = true;
  look_ahead(lines, delimiter, [&](const Record& row) {
    if (std::ranges::none_of(row.fields, is_filled) || is_comment(row, true)) return true;
    firsts.push_back(row.fields[0]);
    strike_filled(is_empty, row.fields);
    are_one_wider &= row.fields.size() == width + 1;
    return !is_plain || row.fields.size() != width;  // A row that fits settles a plain header.
  });

  const bool starts_with_input = is_input(names[0], inputs);
  if (delimiter == ' ' && !firsts.empty() && is_empty.size() < width && !starts_with_input &&
      !is_input(names.back(), inputs))
    throw Error(fmt::format("line {}: the header has more words than its rows have fields", line));

  // R and pandas put no heading over their row names.
  const bool has_room =
      is_empty.size() > width && (may_be_sheet || (are_one_wider && !is_empty.back()));
  const bool is_sure =
      may_be_sheet || ((has_mark || starts_with_input) && std::ranges::none_of(firsts, is_number));
  if (has_room && (is_sure || are_row_numbers(firsts, lead, has_mark))) {
    names.emplace(names.begin(), has_mark ? "#" : "");
    if (!is_sure) layout.warning = "the first column is read as row numbers";
  }
  strike_filled(is_empty, names);
  is_empty.resize(names.size());
  layout.input_columns = find_inputs(names, inputs, line);
  return layout;
}

/// The inputs are in their usual order, where `model` has its numbers, perhaps after a row name.
Layout layout_like(const Line& model, InputNames inputs) {
  const std::vector<std::string>& fields = model.headings;
  const bool is_named = is_filled(fields[0]) && !is_number(fields[0]);
  const bool is_whole = model.numbers == inputs.size() && model.words == (is_named ? 1 : 0);
  Layout layout{.delimiter = model.delimiter, .bare_numbers = model.numbers};
  for (std::size_t i = 0; layout.input_columns.size() < inputs.size(); ++i) {
    const bool holds_input = !is_whole || is_number(fields[i]);
    layout.names.emplace_back(holds_input ? inputs[layout.input_columns.size()] : "");
    layout.is_padding.push_back(!holds_input && !is_filled(fields[i]));
    if (holds_input) layout.input_columns.push_back(i);
  }
  return layout;
}

bool could_be_header(const Line& line, const Line& model, std::size_t count) {
  if (line.missing.size() + 3 <= count) return true;
  // Between spaces, only its names or its length tell a header from a sentence.
  const bool fits = line.words == count && model.delimiter == ' ' &&
                    (!line.is_remark || line.ahead + 1 == model.ahead);
  return line.words >= count && (line.delimiter != ' ' || fits || has_x_and_y(line.headings));
}

/// If in doubt, a line is a bad row, which is reported, and not a title, which is dropped.
bool could_be_row(const Line& line, std::size_t count) {
  const bool is_as_wide =
      line.delimiter == ' ' ? line.fields.size() == count : line.fields.size() >= count;
  return !line.is_remark && line.numbers > 0 && (is_as_wide || line.numbers > line.words);
}

/// `model` is the line that is most like a case.
Layout layout_without_header(Lines& lines, const Line& model, InputNames inputs) {
  const std::size_t count = inputs.size();
  const bool has_cases = !model.is_remark && 2 * model.numbers > count;
  const std::string header = fmt::format("{}", fmt::join(inputs, ","));
  for (std::size_t ahead = 0; ahead <= title_limit && lines.peek(ahead) != nullptr; ++ahead) {
    const std::size_t number = lines.number() + ahead;
    const Line row = examine(lines, ahead, model.delimiter, inputs);
    if (row.numbers >= count && counts_from(0, row.fields) && lines.peek(ahead + 1) != nullptr) {
      throw Error(
          fmt::format("line {} may be pandas' column numbers, or a case; put the header {} in its "
                      "place, or above it",
                      number, header));
    }
    if (has_cases && (ahead == model.ahead || could_be_row(row, count))) {
      Layout layout = layout_like(model, inputs);
      layout.title_line = first_title(lines, ahead, model.delimiter);
      lines.drop(ahead);
      return layout;
    }
    for (const Line& line : {row, examine(lines, ahead, inputs)}) {
      if (!could_be_header(line, model, count)) continue;
      throw WrongHeader(
          fmt::format(
              "line {}: the header lacks {}{}", number, fmt::join(line.missing, ", "),
              line.missing.size() == count ? "; if it is a title, put a header below it" : ""),
          line.headings);
    }
  }
  if (lines.peek(0)->size() > row_limit)
    throw Error(fmt::format("line {}: the row is longer than 1 MiB", lines.number()));
  throw Error(
      fmt::format("the first {} lines hold neither a header with {} nor a row of {} numbers",
                  title_limit, header, count));
}

}  // namespace

bool has_only(Lines& lines, InputNames names, InputNames inputs) {
  for (std::size_t ahead = 0; ahead <= title_limit && lines.peek(ahead) != nullptr; ++ahead) {
    const Line line = examine(lines, ahead, names);
    if (!line.missing.empty()) continue;
    return std::ranges::none_of(line.headings,
                                [&](const std::string& each) { return is_input(each, inputs); });
  }
  return false;
}

Layout read_layout(Lines& lines, InputNames inputs) {
  while (lines.peek(0) != nullptr && !is_filled(*lines.peek(0))) lines.drop(1);
  if (lines.peek(0) == nullptr) throw Error("the input is empty");
  Line model = examine(lines, 0, inputs);
  std::optional<Line> header;  // In a comment, as numpy.savetxt's is, and with its own delimiter.
  for (std::size_t ahead = 0; ahead <= title_limit && lines.peek(ahead) != nullptr; ++ahead) {
    const Line line = examine(lines, ahead, inputs);
    if (line.missing.empty()) header = line;
    if (line.is_remark) continue;
    if (header && (line.missing.empty() || line.numbers >= inputs.size()))
      return layout_under(lines, *header, line.delimiter, inputs);
    if (line.numbers == inputs.size() && line.words == 0)
      return layout_without_header(lines, line, inputs);
    if (line.numbers > model.numbers || model.is_remark) model = line;
  }
  return header ? layout_under(lines, *header, header->delimiter, inputs)
                : layout_without_header(lines, model, inputs);
}

}  // namespace segcircle::io
