// Lines split into fields.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "lines.hpp"

namespace segcircle::io {

struct Record {
  std::vector<std::string> fields;
  std::size_t lines = 0;  ///< More than 1 if a quoted field holds line breaks.
  std::string error;

  [[nodiscard]] bool is_blank() const;
};

/// Reads the record that starts `ahead` of the current line; false if there is none. A delimiter
/// of ' ' stands for any run of blanks. A quote that never closes spoils only its own line.
bool peek_record(Lines& lines, std::size_t ahead, char delimiter, Record& record);

/// Calls `visit` on up to a thousand records, from `ahead` on.
template <class Visit>
void look_ahead(Lines& lines, std::size_t ahead, char delimiter, Visit visit) {
  Record record;
  for (int i = 0; i < 1000 && peek_record(lines, ahead, delimiter, record); ++i) {
    visit(record);
    ahead += record.lines;
  }
}

}  // namespace segcircle::io
