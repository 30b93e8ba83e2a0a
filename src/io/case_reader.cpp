#include "case_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "text.hpp"

namespace segcircle::io {
namespace {

/// Whether its first field is an id such as #15, and not a comment, though its numbers are missing.
bool starts_with_an_id(const Record& row, std::size_t width) {
  if (row.fields.empty() || row.fields[0].size() < 2 || !row.fields[0].starts_with('#'))
    return false;
  const std::string_view word = std::string_view(row.fields[0]).substr(1);
  return is_digits(word) ||
         (word.find(' ') == std::string_view::npos && row.fields.size() >= width &&
          std::none_of(row.fields.begin() + 1, row.fields.end(), is_filled));
}

/// Whether a row with this label sums up the others, as a spreadsheet's last often does. Only as
/// the row's name does a word such as "mean" say so.
bool marks_a_summary(std::string_view label, bool is_name) {
  constexpr std::array names{"sum", "average", "avg", "mean"};
  std::string letters = lowered(label);
  std::erase_if(letters, [](char each) { return each < 'a' || each > 'z'; });
  return letters.ends_with("total") || letters.ends_with("totals") ||
         (is_name && std::ranges::count(names, letters) > 0);
}

}  // namespace

std::optional<std::size_t> CaseReader::column_named(std::string_view name) const {
  const auto found = std::ranges::find(layout_.names, name, lowered);
  if (found == layout_.names.end()) return std::nullopt;
  if (std::ranges::count(layout_.names, name, lowered) > 1)
    throw Error(fmt::format("two columns are named {}", name));
  return found - layout_.names.begin();
}

std::string CaseReader::first_id() {
  const auto column = static_cast<std::size_t>(std::ranges::find(layout_.names, "id", lowered) -
                                               layout_.names.begin());
  Record first;
  const bool has_id = column < layout_.names.size() &&
                      peek_record(lines_, 0, layout_.delimiter, first) &&
                      column < first.fields.size();
  return has_id ? first.fields[column] : "";
}

bool CaseReader::read(Row& row) {
  const bool may_have_id = std::ranges::count(layout_.input_columns, 0U) == 0;
  while (peek_record(lines_, 0, layout_.delimiter, row)) {
    if (row.error.empty() && std::ranges::none_of(row.fields, is_filled)) {
      lines_.drop(row.lines);
      continue;
    }
    doubt_the_quotes(row);
    const bool has_id = may_have_id && starts_with_an_id(row, layout_.names.size());
    const bool may_be_comment = !has_id && is_comment(row, may_have_id);
    const bool is_cut = row.fields.empty();
    row.line = lines_.number();
    fit_to_columns(row);
    if (row.error.empty()) take_case(row);
    if (has_id && std::ranges::none_of(row.fields, is_number))
      row.error += "; a comment starts with # and a space";
    const bool is_row = !may_be_comment || row.error.empty();
    if (left_out_ == 0 && (!is_row || is_cut || !row.as_typed.empty())) left_out_ = row.line;
    // A quote in a comment must not take rows with it.
    lines_.drop(is_row ? row.lines : 1);
    if (is_row) return true;
  }
  return false;
}

void CaseReader::take_case(Row& row) {
  if (lookup_) return lookup_(trimmed(row.fields[layout_.input_columns.front()]), row);
  take_inputs(row);
  if (row.error.empty()) take_labels(row);
}

void CaseReader::doubt_the_quotes(Row& row) {
  if (!row.error.empty()) return;
  // Two ditto marks look like a quoted field, which swallows the fields or the rows between them.
  const auto swallows_fields = [&](const std::string& field) {
    return field.starts_with(layout_.delimiter) && field.ends_with(layout_.delimiter);
  };
  std::size_t cases = 0;
  for (std::size_t ahead = 0; row.lines > 1 && ahead < row.lines; ++ahead) {
    const Record plain = without_quoting(lines_, ahead, layout_.delimiter);
    if (plain.fields.size() > std::ranges::max(layout_.input_columns) &&
        std::ranges::count_if(plain.fields, is_number) > 1)
      ++cases;
  }
  const bool is_short = row.fields.size() < layout_.names.size();
  if (cases < 2 && !(is_short && std::ranges::any_of(row.fields, swallows_fields))) return;
  static_cast<Record&>(row) = without_quoting(lines_, 0, layout_.delimiter);
  row.error = "a quote would swallow other fields; if it is a ditto mark, write the value out";
}

void CaseReader::take_labels(Row& row) const {
  const std::string shape = shape_ ? lowered(trimmed(row.fields[*shape_])) : "";
  row.is_ray = shape.empty() ? std::nullopt : std::optional(shape == "ray");
  if (!shape.empty() && shape != "segment" && shape != "ray")
    row.error = fmt::format("shape: '{}' is neither segment nor ray", printable(shape));
  if (shape == "ray" && !cases::takes_rays(geometry_)) {
    row.error = fmt::format("shape: {} is never a ray",
                            cases::has_arc(geometry_) ? "an arc" : "a mover's path");
  }
  bool is_name = true;
  for (std::size_t i = 0; i < row.fields.size(); ++i) {
    if (std::ranges::count(layout_.input_columns, i) > 0 || !is_filled(row.fields[i]) ||
        read_number(row.fields[i]))
      continue;
    if (marks_a_summary(row.fields[i], std::exchange(is_name, false)))
      row.error = fmt::format("'{}' names a summary, not a case; remove the row, or rename it",
                              printable(row.fields[i]));
  }
}

void CaseReader::fit_to_columns(Row& row) {
  row.as_typed.clear();
  for (std::size_t i = 0; i < row.fields.size() && row.as_typed.empty(); ++i) {
    if ((i < layout_.names.size() && !layout_.is_padding[i]) || !is_filled(row.fields[i])) continue;
    // With a field too many, any of the others may be in the wrong column.
    if (row.error.empty())
      row.error = fmt::format("field {}: '{}' is under no column", i + 1, printable(row.fields[i]));
    for (std::size_t ahead = 0; ahead < row.lines; ++ahead)
      row.as_typed += (ahead > 0 ? "\n" : "") + *lines_.peek(ahead);
  }
  row.fields.resize(layout_.names.size());
}

void CaseReader::take_inputs(Row& row) {
  row.inputs.resize(inputs_.size());
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    std::string& field = row.fields[layout_.input_columns[i]];
    const bool is_radius = cases::is_radius(geometry_, i);
    // Among decimal points alone, a plain number needs no second look.
    if (marks_.size() == 1 && marks_[0] == '.' && guessed_on_ == 0) {
      const Input plain = read_input(field, is_radius);
      row.inputs[i] = plain.value;
      if (plain.objection.empty()) continue;
    }
    Spelling spelling = spelling_of(trimmed(field));
    auto [value, objection] = read_input(spelling.plain, is_radius);
    if (objection.empty()) objection = objection_to(spelling, row.line);
    row.inputs[i] = value;
    if (objection.empty()) {
      field = std::move(spelling.plain);
    } else if (row.error.empty()) {
      row.error = fmt::format("{}: '{}' {}", inputs_[i], printable(field), objection);
    }
  }
}

void CaseReader::observe(const Spelling& spelling) {
  const bool is_new = spelling.mark != 0 && marks_.find(spelling.mark) == std::string::npos;
  if (is_new && !spelling.is_ambiguous && read_number(spelling.plain)) marks_ += spelling.mark;
}

std::string CaseReader::objection_to(const Spelling& spelling, std::size_t line) {
  const auto name = [](char mark) { return mark == '.' ? "point" : "comma"; };
  const char mark = spelling.mark, customary = layout_.delimiter == ';' ? ',' : '.';
  observe(spelling);
  if (!spelling.is_ambiguous) {
    if (guessed_on_ == 0 || mark != other_than(customary)) return {};
    return fmt::format("has a decimal {}, so the {} on line {} may have grouped thousands",
                       name(mark), name(customary), guessed_on_);
  }
  if (!std::exchange(looked_ahead_, true)) {
    look_ahead(lines_, layout_.delimiter, [this](const Record& next) {
      for (const std::size_t column : layout_.input_columns)
        if (column < next.fields.size()) observe(spelling_of(trimmed(next.fields[column])));
      return true;
    });
  }
  if (marks_.find(other_than(mark)) != std::string::npos) {
    return fmt::format("is ambiguous among decimal {}s: its {} may group thousands",
                       name(other_than(mark)), name(mark));
  }
  if (!marks_.empty()) return {};
  if (mark != customary) return fmt::format("is ambiguous: its {} may group thousands", name(mark));
  if (guessed_on_ == 0) guessed_on_ = line;
  return {};
}

}  // namespace segcircle::io
