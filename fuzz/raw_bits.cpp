// Any 56 bytes are a circle's case, and any 80 a sphere's, valid or not.
#include "verdicts.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace segcircle::fuzz;
  check_verdicts(Bytes(data, size).take_case(size < 80 ? Geometry::circle : Geometry::sphere));
  return 0;
}
