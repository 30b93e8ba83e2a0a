// Cases from public bug reports: see data/README.md.
#include <algorithm>

#include "answers/asking.hpp"
#include "io/numbers.hpp"
#include "support/for_all.hpp"
#include "support/sandbox.hpp"
#include "support/table.hpp"

namespace segcircle::test {
namespace {

Table data(const std::string& name) {
  return table_of(contents_of(SOURCE_DIR "/property_tests/data/" + name));
}

class Reported : public testing::TestWithParam<Table::value_type> {};

TEST_P(Reported, HasItsKnownAnswer) {
  const auto& row = GetParam();
  SCOPED_TRACE(row.at("source"));
  Case c{};
  for (std::size_t i = 0; i < c.size(); ++i) {
    c[i] = std::stod(row.at(std::string(io::input_names[i])));
  }
  const Table results = data("reported-answers.csv");
  const auto known =
      std::ranges::find(results, row.at("id"), [](const auto& answer) { return answer.at("id"); });
  ASSERT_NE(known, results.end());
  const answers::Answer answer = answers::library_answer(c, answers::all_parts);
  for (const answers::Column& column : answers::all_columns()) {
    EXPECT_EQ(answers::text_of(column.value_of(answer)), known->at(std::string(column.name)))
        << column.name;
  }
}

INSTANTIATE_TEST_SUITE_P(, Reported, testing::ValuesIn(data("reported.csv")), [](const auto& row) {
  std::string name = row.param.at("id");
  std::ranges::replace(name, '-', '_');
  return name;
});

}  // namespace
}  // namespace segcircle::test
