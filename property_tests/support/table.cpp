#include "table.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "io/records.hpp"

namespace segcircle::test {

Table table_of(const std::string& text) {
  std::istringstream input(text);
  io::Lines lines(input);
  io::Record header;
  Table table;
  if (!io::peek_record(lines, 0, ',', header)) return table;
  lines.drop(header.lines);
  for (io::Record record; io::peek_record(lines, 0, ',', record); lines.drop(record.lines)) {
    EXPECT_EQ(record.fields.size(), header.fields.size()) << "on line " << lines.number();
    auto& row = table.emplace_back();
    for (std::size_t i = 0; i < header.fields.size(); ++i) {
      EXPECT_TRUE(row.emplace(header.fields[i], record.fields.at(i)).second) << header.fields[i];
    }
  }
  return table;
}

}  // namespace segcircle::test
