#include "case_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "text.hpp"

namespace segcircle::io {

std::optional<std::size_t> CaseReader::column_named(std::string_view name) const {
  const auto found = std::ranges::find(layout_.names, name, lowered);
  if (found == layout_.names.end()) return std::nullopt;
  return found - layout_.names.begin();
}

bool CaseReader::read(Row& row) {
  const bool may_have_id = std::ranges::count(layout_.input_columns, 0U) == 0;
  while (peek_record(lines_, 0, layout_.delimiter, row)) {
    if (row.error.empty() && std::ranges::none_of(row.fields, is_filled)) {
      lines_.drop(row.lines);
      continue;
    }
    const bool may_be_comment = is_comment(row, may_have_id), is_cut = row.fields.empty();
    row.line = lines_.number();
    fit_to_columns(row);
    if (row.error.empty()) take_inputs(row);
    const bool is_row = !may_be_comment || row.error.empty();
    if (left_out_ == 0 && (!is_row || is_cut || !row.as_typed.empty())) left_out_ = row.line;
    row.is_ray = shape_ && lowered(trimmed(row.fields[*shape_])) == "ray";
    // A quote in a comment must not take rows with it.
    lines_.drop(is_row ? row.lines : 1);
    if (is_row) return true;
  }
  return false;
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
    // Among decimal points alone, a plain number needs no second look.
    if (marks_.size() == 1 && marks_[0] == '.' && guessed_on_ == 0) {
      const Input plain = read_input(field, inputs_[i]);
      row.inputs[i] = plain.value;
      if (plain.objection.empty()) continue;
    }
    Spelling spelling = spelling_of(trimmed(field));
    auto [value, objection] = read_input(spelling.plain, inputs_[i]);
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
