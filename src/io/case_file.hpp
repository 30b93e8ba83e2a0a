// A case file by its path, with messages that name it.
#pragma once

#include <string>

#include "case_reader.hpp"
#include "error.hpp"
#include "input_file.hpp"

namespace segcircle::io {

class CaseFile {
 public:
  explicit CaseFile(const std::string& path, InputNames inputs = input_names)
      : file_(path), reader_(reader_of(file_, inputs)) {
    const std::string& warning = reader_.layout().warning;
    if (!warning.empty()) std::cerr << "segcircle: " << name() << ": " << warning << '\n';
  }

  CaseReader& reader() { return reader_; }

  [[nodiscard]] const std::string& name() const { return file_.name(); }

  /// Where a bad row is, and what is wrong with it.
  [[nodiscard]] std::string describe(const Row& row) const {
    return name() + ": line " + std::to_string(row.line) + ": " + row.error;
  }

 private:
  static CaseReader reader_of(InputFile& file, InputNames inputs) try {
    return CaseReader(file.stream(), inputs);
  } catch (const Error& error) {
    throw Error(file.name() + ": " + error.what());
  }

  InputFile file_;
  CaseReader reader_;
};

}  // namespace segcircle::io
