#include "case_reader.hpp"

#include <fmt/core.h>

#include <utility>

#include "numbers.hpp"
#include "text.hpp"

namespace segcircle::io {

CaseReader::CaseReader(std::istream& input)
    : lines_(input), layout_(read_layout(lines_)), mark_(layout_.delimiter == ';' ? ',' : '.') {}

std::optional<std::size_t> CaseReader::column_named(std::string_view name) const {
  for (std::size_t i = 0; i < layout_.names.size(); ++i) {
    if (lowered(layout_.names[i]) == name) return i;
  }
  return std::nullopt;
}

bool CaseReader::read(Row& row) {
  for (; peek_record(lines_, 0, layout_.delimiter, record_); lines_.drop(record_.lines)) {
    if (record_.is_blank()) continue;
    row.line = lines_.number();
    row.error = record_.error;
    take_fields(row);
    row.is_ray = shape_ && lowered(trimmed(row.fields[*shape_])) == "ray";
    if (row.error.empty()) take_inputs(row);
    lines_.drop(record_.lines);
    return true;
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
  for (std::size_t i = 0; i < record_.fields.size() && row.error.empty(); ++i) {
    if (trimmed(record_.fields[i]).empty()) continue;
    row.error =
        fmt::format("field {}: '{}' is under no column", i + 1, printable(record_.fields[i]));
  }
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

std::string CaseReader::objection_to(const Spelling& spelling, std::size_t line) {
  mark_.observe(spelling);
  if (spelling.is_ambiguous && !std::exchange(looked_ahead_, true)) {
    look_ahead(lines_, 0, layout_.delimiter, [this](const Record& next) { observe_marks(next); });
  }
  return mark_.objection_to(spelling, line);
}

void CaseReader::observe_marks(const Record& record) {
  for (const std::size_t column : layout_.input_columns) {
    const std::size_t position = layout_.positions[column];
    if (position < record.fields.size())
      mark_.observe(spelling_of(trimmed(record.fields[position])));
  }
}

}  // namespace segcircle::io
