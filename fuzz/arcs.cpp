// The queries of arcs against the reference's, on raw bits and on small numbers, which often tie.
#include "../property_tests/support/arc_oracle.hpp"
#include "fuzzing.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace segcircle;
  using enum cases::Geometry;
  fuzz::Bytes bytes(data, size);
  const auto kind = bytes.take<std::uint8_t>();
  cases::Case c(std::array{arc, bulge_arc, arc_pair}.at(kind % 3U));
  if (kind < 16) {
    c = bytes.take_case(c.geometry());
  } else {
    for (double& number : c) {
      // The low bits choose a number, and the high ones seldom move it by an ulp.
      const auto bits = bytes.take<std::uint8_t>();
      number = bits % 16 - 8;
      if (bits >= 240 && number != 0) number = std::nextafter(number, 0);
    }
    c = cases::scaled(c, bytes.take<std::int8_t>() * 9);
  }
  fuzz::require(test::all_crossings_agree(c), "the crossings agree", c);
  fuzz::require(test::all_distances_agree(c), "the distances agree", c);
  return 0;
}
