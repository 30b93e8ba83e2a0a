#include "audit/asking/suite.hpp"

#include "commands.hpp"
#include "io/geometries.hpp"
#include "io/output_file.hpp"

namespace segcircle::cli {

int run_suite(const SuiteArguments& arguments) {
  const auto precision =
      arguments.precision == "f32" ? cases::Precision::f32 : cases::Precision::f64;
  const auto text_of = arguments.format == "json" ? audit::suite_as_json : audit::suite_as_csv;
  io::write_file(arguments.output, text_of(io::read_geometry(arguments.geometry), precision));
  return status_fine;
}

}  // namespace segcircle::cli
