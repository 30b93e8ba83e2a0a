// Ties, and their neighbours.
#include "tie_builder.hpp"
#include "verdicts.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace segcircle::fuzz;
  Bytes bytes(data, size);
  check_verdicts(build_tie(bytes, {Geometry::circle, Geometry::sphere}));
  return 0;
}
