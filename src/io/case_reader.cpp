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
  while (peek_record(lines_, 0, layout_.delimiter, record_)) {
    if (record_.error.empty() && std::ranges::none_of(record_.fields, is_filled)) {
      lines_.drop(record_.lines);
      continue;
    }
    const bool may_be_comment = is_comment(record_, may_have_id);
    row.line = lines_.number();
    row.error = record_.error;
    take_fields(row);
    if (row.error.empty()) take_inputs(row);
    row.is_ray = shape_ && lowered(trimmed(row.fields[*shape_])) == "ray";
    const bool is_row = !may_be_comment || row.error.empty();
    if (left_out_ == 0 && (!is_row || !row.as_typed.empty() || record_.fields.empty()))
      left_out_ = row.line;
    // A quote in a comment must not take rows with it.
    lines_.drop(is_row ? record_.lines : 1);
    if (is_row) return true;
  }
  return false;
}

void CaseReader::take_fields(Row& row) {
  row.fields.resize(layout_.names.size());
  for (std::size_t i = 0; i < row.fields.size(); ++i) {
    row.fields[i].clear();
    const std::size_t position = layout_.positions[i];
    if (position < record_.fields.size()) std::swap(row.fields[i], record_.fields[position]);
  }
  // With a field too many, any of the others may be in the wrong column.
  row.as_typed.clear();
  const auto surplus = std::ranges::find_if(record_.fields, is_filled);
  if (surplus == record_.fields.end()) return;
  if (row.error.empty()) {
    row.error = fmt::format("field {}: '{}' is under no column",
                            surplus - record_.fields.begin() + 1, printable(*surplus));
  }
  for (std::size_t i = 0; i < record_.lines; ++i)
    row.as_typed += (i > 0 ? "\n" : "") + *lines_.peek(i);
}

void CaseReader::take_inputs(Row& row) {
  for (std::size_t i = 0; i < row.inputs.size(); ++i) {
    std::string& field = row.fields[layout_.input_columns[i]];
    const Spelling spelling = spelling_of(trimmed(field));
    const Input input = read_input(spelling.plain, i);
    const std::string objection =
        input.objection.empty() ? objection_to(spelling, row.line) : input.objection;
    row.inputs[i] = input.value;
    if (objection.empty()) {
      field = spelling.plain;
    } else if (row.error.empty()) {
      row.error = fmt::format("{}: '{}' {}", input_names[i], printable(field), objection);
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
      for (const std::size_t column : layout_.input_columns) {
        const std::size_t position = layout_.positions[column];
        if (position < next.fields.size()) observe(spelling_of(trimmed(next.fields[position])));
      }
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
