// Any bytes are refused or evaluated. What is evaluated agrees with the reference, and the output
// reads back as the same cases.
#include <sstream>
#include <vector>

#include "answers/asking.hpp"
#include "answers/evaluate.hpp"
#include "fuzzing.hpp"
#include "io/error.hpp"

namespace segcircle::fuzz {
namespace {

struct Evaluated {
  std::string output;
  std::vector<Case> cases;
};

Evaluated evaluate(io::CaseReader& reader) {
  Evaluated result;
  const auto answer = [&](const Case& c, answers::Parts parts) {
    result.cases.push_back(c);
    require(cases::belongs(c, {}), "a good row is valid", c);
    const answers::Answer found = answers::library_answer(c, parts);
    require(found.relation == answers::fast_reference_answer(c, parts).relation,
            "the verdicts agree", c);
    return found;
  };
  answers::evaluate(reader,
                    {cases::Geometry::circle, answers::columns_named({"hit"}), answer,
                     [&](std::string_view text) { result.output += text; },
                     [](const io::Row& row) { require(row.line > 0, "a bad row has a line"); }});
  return result;
}

void check_output(const Evaluated& first) {
  std::istringstream input(first.output);
  io::Lines lines(input);
  io::Record header;
  require(io::peek_record(lines, 0, ',', header), "there is a header");
  lines.drop(header.lines);
  std::size_t good_rows = 0;
  for (io::Record row; io::peek_record(lines, 0, ',', row); lines.drop(row.lines)) {
    require(row.fields.size() == header.fields.size(), "each row is as wide as the header");
    for (const std::string& field : row.fields) {
      require(!field.starts_with('=') && !field.starts_with('@'), "no field is a formula");
    }
    if (!row.fields.back().empty()) continue;
    for (const double input_number : first.cases.at(good_rows++)) {
      require(std::ranges::count(row.fields, input_number, io::read_number) > 0,
              "each input reads back");
    }
  }
  require(good_rows == first.cases.size(), "each answered case has a row");
}

}  // namespace
}  // namespace segcircle::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace segcircle;
  std::istringstream input(std::string(data, data + size));
  try {
    io::CaseReader reader(input);
    fuzz::check_output(fuzz::evaluate(reader));
  } catch (const io::Error& refusal) {
    fuzz::require(*refusal.what() != '\0', "a refusal has a cause");
  }
  return 0;
}
