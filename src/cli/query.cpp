#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "answers/asking.hpp"
#include "answers/drawing.hpp"
#include "answers/json_columns.hpp"
#include "cases/case.hpp"
#include "commands.hpp"
#include "exact/on_paper.hpp"
#include "io/error.hpp"
#include "io/geometries.hpp"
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

cases::Case read_case(const std::vector<std::string>& words, cases::Geometry geometry) {
  const auto names = cases::input_names_of(geometry);
  cases::Case c(geometry);
  for (const std::string& word : words) {
    if (word.starts_with("--")) throw io::Error("query has no option " + io::printable(word));
  }
  if (words.size() != c.size()) {
    const std::string advice = io::advice_on_count(words.size(), geometry);
    throw io::Error(fmt::format("query takes {} numbers, {}, not {}{}", c.size(),
                                fmt::join(names, " "), words.size(),
                                advice.empty() ? "" : "; " + advice));
  }
  for (std::size_t i = 0; i < c.size(); ++i) {
    const auto [value, objection] =
        io::read_input(plain_argument(words[i]), cases::is_radius(geometry, i));
    if (!objection.empty()) {
      throw io::Error(fmt::format("{}: '{}' {}", names[i], io::printable(words[i]), objection));
    }
    c[i] = value;
  }
  if (const std::string_view why = cases::objection_to_shapes(c); !why.empty())
    throw io::Error(std::string(why));
  return c;
}

/// The target, or else the path, in the digits that were typed.
reference::WrittenShape as_written(cases::Geometry geometry, const std::vector<std::string>& words,
                                   bool is_target) {
  reference::WrittenShape shape;
  std::size_t coordinates = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const cases::Input& input = cases::description_of(geometry).inputs.at(i);
    if (input.is_of_target != is_target) continue;
    const std::string number = plain_argument(words[i]);
    if (input.is_radius) {
      shape.radius = number;
    } else {
      // The first point is the start, and the last the end. A ball's centre is both.
      if (coordinates++ < cases::dimension_of(geometry)) shape.start.at(input.axis) = number;
      shape.end.at(input.axis) = number;
    }
  }
  return shape;
}

/// `answer`, with the verdicts of the numbers as typed, if those can be had.
answers::Answer as_on_paper(cases::Geometry geometry, const std::vector<std::string>& words,
                            answers::Answer answer) {
  if (cases::has_solid_target(geometry)) {
    answer.relation =
        reference::classify_on_paper(as_written(geometry, words, false),
                                     as_written(geometry, words, true), cases::has_axis(geometry))
            .value_or(answer.relation);
  } else if (cases::has_arc(geometry)) {
    reference::WrittenCurve first, second;
    for (std::size_t i = 0; i < words.size(); ++i) {
      const bool is_second = cases::description_of(geometry).inputs.at(i).is_of_target;
      (is_second ? second : first).push_back(plain_argument(words[i]));
    }
    if (const auto shared = reference::sharing_on_paper(first, second)) {
      answer.overlaps = shared->overlaps;
      answer.relation.crossings = shared->crossings;
      answer.relation.contact =
          shared->overlaps || shared->crossings > 0 ? Contact::overlap : Contact::apart;
    }
  }
  return answer;
}

/// Empty unless the numbers as typed have another verdict than their doubles.
std::string note_on_paper(cases::Geometry geometry, const std::vector<std::string>& words,
                          const answers::Answer& answer) {
  const answers::Answer on_paper = as_on_paper(geometry, words, answer);
  std::string differences;
  for (const answers::Column& column : answers::all_columns(geometry)) {
    if (column.value_of(on_paper) == column.value_of(answer)) continue;
    differences += fmt::format("{}{} {}", differences.empty() ? "" : ", ", column.name,
                               answers::text_of(column.value_of(on_paper)));
  }
  if (differences.empty()) return {};
  return fmt::format(
      "On paper, the decimals as typed give {}. This answer is for their nearest doubles.",
      differences);
}

std::string plain_text(cases::Geometry geometry, const answers::Answer& answer,
                       const std::string& note) {
  const int width = cases::is_impact(geometry) ? 11 : 10;
  std::string text;
  for (const answers::Column& column : answers::all_columns(geometry)) {
    const std::string value = answers::text_of(column.value_of(answer));
    if (!value.empty()) text += fmt::format("{:<{}} {}\n", column.name, width, value);
  }
  return note.empty() ? text : text + "\n" + note + "\n";
}

std::string json_text(const cases::Case& c, const answers::Answer& answer,
                      const std::string& note) {
  io::Json json = io::json_of(c);
  answers::add_columns(json, answer, c.geometry());
  if (!note.empty()) json["note"] = note;
  return io::json_text(json);
}

}  // namespace

int run_query(const QueryArguments& arguments) {
  const cases::Geometry geometry = io::read_geometry(arguments.geometry);
  const cases::Case c = read_case(arguments.numbers, geometry);
  const answers::Answer answer = answers::library_answer(c, answers::all_parts);
  const std::string note = note_on_paper(geometry, arguments.numbers, answer);
  if (arguments.svg) io::write_file(*arguments.svg, answers::svg_of(c, answer));
  if (arguments.svg == "-") return status_fine;
  io::write_file("-",
                 arguments.json ? json_text(c, answer, note) : plain_text(geometry, answer, note));
  return status_fine;
}

}  // namespace segcircle::cli
