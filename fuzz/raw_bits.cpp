// Any 56 bytes are a case, valid or not.
#include "verdicts.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace segcircle::fuzz;
  check_verdicts(Bytes(data, size).take_case(segcircle::cases::Geometry::circle));
  return 0;
}
