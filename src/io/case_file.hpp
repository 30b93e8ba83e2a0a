// A case file by its path, with messages that name it.
#pragma once

#include <string>

#include "case_reader.hpp"
#include "error.hpp"
#include "geometries.hpp"
#include "input_file.hpp"

namespace segcircle::io {

class CaseFile {
 public:
  /// A file that looks like another geometry's is refused, unless the user has named this one.
  /// Then it gets a warning.
  CaseFile(const std::string& path, cases::Geometry geometry, bool is_named, Lookup lookup = {})
      : file_(path), reader_(reader_of(file_, geometry, std::move(lookup))) {
    const Layout& layout = reader_.layout();
    warn(file_, layout.warning);
    warn(file_, advice_on_count(layout.bare_numbers, geometry));
    const std::string doubt = advice_on_headings(layout.names, geometry);
    if (!doubt.empty() && !is_named) {
      throw Error(
          name() + ": " + doubt +
          "; name the geometry, as --geometry circle if the other columns are to be ignored");
    }
    // --geometry circle is how the refusal above says to ignore columns.
    if (geometry != cases::Geometry::circle) warn(file_, doubt);
    warn(file_, advice_on_id(reader_.first_id(), geometry));
  }

  CaseReader& reader() { return reader_; }

  [[nodiscard]] const std::string& name() const { return file_.name(); }

  /// Where a bad row is, and what is wrong with it.
  [[nodiscard]] std::string describe(const Row& row) const {
    return name() + ": line " + std::to_string(row.line) + ": " + row.error;
  }

 private:
  static void warn(const InputFile& file, const std::string& warning) {
    if (!warning.empty()) std::cerr << "segcircle: " << file.name() << ": " << warning << '\n';
  }

  static CaseReader reader_of(InputFile& file, cases::Geometry geometry, Lookup lookup) try {
    return CaseReader(file.stream(), geometry, std::move(lookup));
  } catch (const WrongHeader& error) {
    warn(file, advice_on_headings(error.headings, geometry));
    throw Error(file.name() + ": " + error.what());
  } catch (const Error& error) {
    throw Error(file.name() + ": " + error.what());
  }

  InputFile file_;
  CaseReader reader_;
};

}  // namespace segcircle::io
