#include <fmt/core.h>

#include "audit/reference_answer.hpp"
#include "commands.hpp"
#include "io/answers.hpp"
#include "io/case_file.hpp"
#include "io/evaluate.hpp"
#include "io/output_file.hpp"

namespace segcircle::cli {

int run_eval(const EvalArguments& arguments) {
  const std::vector<io::Column> columns =
      arguments.columns.empty() ? std::vector(io::all_columns().begin(), io::all_columns().end())
                                : io::columns_named(arguments.columns);
  io::CaseFile input(arguments.file);
  io::OutputFile output(arguments.output);
  const std::size_t bad_rows = io::evaluate(
      input.reader(),
      {columns,
       arguments.reference ? io::answer_of<audit::Reference, Segment>
                           : io::answer_of<io::Library, Segment>,
       [&](std::string_view text) { output.write(text); },
       [&](const io::Row& row) { fmt::print(stderr, "segcircle: {}\n", input.describe(row)); }});
  output.commit();
  return bad_rows == 0 ? status_fine : status_bad_input;
}

}  // namespace segcircle::cli
