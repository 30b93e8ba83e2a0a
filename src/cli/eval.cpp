#include <fmt/format.h>

#include <filesystem>

#include "answers/asking.hpp"
#include "answers/evaluate.hpp"
#include "commands.hpp"
#include "io/case_file.hpp"
#include "io/geometries.hpp"
#include "io/output_file.hpp"

namespace segcircle::cli {
namespace {

bool replaces_its_input(const EvalArguments& arguments) {
  const std::string input = arguments.file == "-" ? "/dev/stdin" : arguments.file;
  std::error_code ignored;
  return std::filesystem::equivalent(input, arguments.output, ignored);
}

}  // namespace

int run_eval(const EvalArguments& arguments) {
  const cases::Geometry geometry = io::read_geometry(arguments.geometry);
  const std::span<const answers::Column> all = answers::all_columns(geometry);
  const std::vector<answers::Column> columns =
      arguments.columns.empty() ? std::vector(all.begin(), all.end())
                                : answers::columns_named(arguments.columns, geometry);
  io::CaseFile input(arguments.file, geometry, arguments.geometry.has_value());
  io::OutputFile output(arguments.output);
  const std::size_t bad_rows = answers::evaluate(
      input.reader(),
      {geometry, columns, arguments.reference ? answers::reference_answer : answers::library_answer,
       [&](std::string_view text) { output.write(text); },
       [&](const io::Row& row) { fmt::print(stderr, "segcircle: {}\n", input.describe(row)); }});
  const std::size_t lost_line = input.reader().first_line_left_out();
  if (lost_line > 0 && replaces_its_input(arguments)) {
    throw io::Error(fmt::format(
        "{} is left as it was, since line {} does not fit the table; write to another file",
        arguments.output, lost_line));
  }
  output.commit();
  return bad_rows == 0 ? status_fine : status_bad_input;
}

}  // namespace segcircle::cli
