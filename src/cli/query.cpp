#include <fmt/core.h>

#include <algorithm>

#include "cases/case.hpp"
#include "commands.hpp"
#include "exact/on_paper.hpp"
#include "io/answers.hpp"
#include "io/drawing.hpp"
#include "io/error.hpp"
#include "io/json.hpp"
#include "io/numbers.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"

namespace segcircle::cli {
namespace {

/// Numbers pasted from a list come with their commas.
std::string plain_argument(std::string_view word) {
  if (word.size() > 1 && word.ends_with(',')) word.remove_suffix(1);
  return io::plain_number(word);
}

cases::Case read_case(const std::vector<std::string>& words) {
  cases::Case c{};
  for (const std::string& word : words) {
    if (word.starts_with("--")) throw io::Error("query has no option " + io::printable(word));
  }
  if (words.size() != c.size()) {
    throw io::Error(
        fmt::format("query takes 7 numbers, X1 Y1 X2 Y2 CX CY R, not {}", words.size()));
  }
  for (std::size_t i = 0; i < c.size(); ++i) {
    const auto [value, objection] = io::read_input(plain_argument(words[i]), i);
    if (!objection.empty()) {
      throw io::Error(
          fmt::format("{}: '{}' {}", io::input_names[i], io::printable(words[i]), objection));
    }
    c[i] = value;
  }
  return c;
}

/// Empty unless the numbers as typed have another verdict than their doubles.
std::string note_on_paper(const std::vector<std::string>& words, const io::Answer& answer) {
  std::array<std::string, 7> typed;
  std::ranges::transform(words, typed.begin(), plain_argument);
  const std::optional<Relation> relation = reference::classify_on_paper(typed);
  if (!relation || *relation == answer.relation) return {};
  io::Answer on_paper = answer;
  on_paper.relation = *relation;
  std::string differences;
  for (const io::Column& column : io::all_columns()) {
    if (column.value_of(on_paper) == column.value_of(answer)) continue;
    differences += fmt::format("{}{} {}", differences.empty() ? "" : ", ", column.name,
                               io::text_of(column.value_of(on_paper)));
  }
  return fmt::format(
      "On paper, the decimals as typed give {}. This answer is for their nearest doubles.",
      differences);
}

std::string plain_text(const io::Answer& answer, const std::string& note) {
  std::string text;
  for (const io::Column& column : io::all_columns()) {
    const std::string value = io::text_of(column.value_of(answer));
    if (!value.empty()) text += fmt::format("{:<10} {}\n", column.name, value);
  }
  return note.empty() ? text : text + "\n" + note + "\n";
}

std::string json_text(const cases::Case& c, const io::Answer& answer, const std::string& note) {
  io::Json json = io::json_of(c.first<7>());
  io::add_columns(json, answer);
  if (!note.empty()) json["note"] = note;
  return io::json_text(json);
}

}  // namespace

int run_query(const QueryArguments& arguments) {
  const cases::Case c = read_case(arguments.numbers);
  const io::Answer answer = io::answer_of<io::Library>(cases::segment_of(c), cases::circle_of(c));
  const std::string note = note_on_paper(arguments.numbers, answer);
  if (arguments.svg) io::write_file(*arguments.svg, io::svg_of(c.first<7>(), answer));
  if (arguments.svg == "-") return status_fine;
  io::write_file("-", arguments.json ? json_text(c, answer, note) : plain_text(answer, note));
  return status_fine;
}

}  // namespace segcircle::cli
