#include "evaluate.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "io/csv_row.hpp"
#include "io/text.hpp"

namespace segcircle::answers {
namespace {

bool is_result_name(const std::string& name, cases::Geometry geometry) {
  return name == "error" || std::ranges::count(all_columns(geometry), name, &Column::name) > 0;
}

void add_header(io::CsvRow& out, const io::Layout& layout, const Evaluation& evaluation) {
  std::set<std::string> taken;
  for (const std::string& name : layout.names) taken.insert(io::lowered(name));
  for (std::size_t i = 0; i < layout.names.size(); ++i) {
    if (layout.is_padding[i]) continue;
    std::string name = layout.names[i];
    if (is_result_name(io::lowered(name), evaluation.geometry)) {
      // The output of one run may be the input of the next, so input_hit can be taken too.
      name.insert(0, "input_");
      while (taken.contains(io::lowered(name))) name.insert(0, "input_");
    }
    out.add_text(name);
  }
  for (const Column& column : evaluation.columns) out.add_plain(column.name);
  out.add_plain("error");
}

/// Nothing if the row is bad. It then has an `error`.
std::optional<Answer> answer_row(io::Row& row, const Evaluation& evaluation, Parts parts) {
  if (!row.error.empty()) return std::nullopt;
  const cases::Case c(evaluation.geometry, row.inputs);
  row.error = cases::objection_to_shapes(c);
  if (!row.error.empty()) return std::nullopt;
  return evaluation.answer(c.as_ray(row.is_ray.value_or(false)), parts);
}

}  // namespace

std::size_t evaluate(io::CaseReader& reader, const Evaluation& evaluation) {
  const io::Layout& layout = reader.layout();
  io::CsvRow out;
  add_header(out, layout, evaluation);
  evaluation.write(out.finish());

  std::vector<bool> is_input(layout.names.size());
  for (const std::size_t column : layout.input_columns) is_input[column] = true;

  Parts parts;
  for (const Column& column : evaluation.columns) parts |= column.needs;

  std::size_t bad_rows = 0;
  for (io::Row row; reader.read(row);) {
    const std::optional<Answer> answer = answer_row(row, evaluation, parts);
    for (std::size_t i = 0; i < row.fields.size(); ++i) {
      if (layout.is_padding[i]) continue;
      (answer && is_input[i]) ? out.add_plain(row.fields[i]) : out.add_text(row.fields[i]);
    }
    for (const Column& column : evaluation.columns)
      out.add_value(answer ? column.value_of(*answer) : io::Value());
    if (!answer) {
      ++bad_rows;
      evaluation.on_bad_row(row);
    }
    out.add_text(row.as_typed.empty() ? row.error : row.error + "; the row was: " + row.as_typed);
    evaluation.write(out.finish());
  }
  return bad_rows;
}

}  // namespace segcircle::answers
