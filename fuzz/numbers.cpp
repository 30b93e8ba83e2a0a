// Every number, bit for bit, on ties and on raw bits.
#include "cases/result_bits.hpp"
#include "exact/bounce_rules.hpp"
#include "segcircle/segcircle.hpp"
#include "tie_builder.hpp"

namespace segcircle::fuzz {
namespace {

template <class Path>
void check_numbers(const Path& path, const Circle& circle, const Case& c) {
  require(
      SEGCIRCLE_RESULT_BITS(segcircle, path, circle) == SEGCIRCLE_RESULT_BITS(twin, path, circle),
      "every number agrees", c);
  const std::string broken(twin::broken_bounce_rule(path, circle, bounce_off(path, circle)));
  require(broken.empty(), broken.c_str(), c);
}

}  // namespace
}  // namespace segcircle::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace segcircle;
  fuzz::Bytes bytes(data, size);
  const auto kind = bytes.take<std::uint8_t>();
  const cases::Case c =
      kind % 8 < 2 ? bytes.take_case(cases::Geometry::circle) : fuzz::build_tie(bytes);
  if (kind % 2 == 0) {
    fuzz::check_numbers(cases::segment_of(c), cases::circle_of(c), c);
  } else {
    fuzz::check_numbers(cases::ray_of(c), cases::circle_of(c), c);
  }
  return 0;
}
