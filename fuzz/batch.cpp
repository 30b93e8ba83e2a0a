// The batch queries against the scalar ones, on every SIMD target: a tie, among its neighbours,
// other circles and raw bits.
#include "../property_tests/support/batch_oracle.hpp"
#include "tie_builder.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace segcircle;
  fuzz::Bytes bytes(data, size);
  const auto kind = bytes.take<std::uint8_t>();
  const auto length = bytes.take<std::uint8_t>() % 140U;
  cases::Dice dice(bytes.take<std::uint16_t>());
  const auto raw = bytes.take<Circle>();
  const cases::Case c = fuzz::build_tie(bytes, {cases::Geometry::circle});

  const auto near = [&] {
    cases::Case moved = c;
    double& number = moved.at(dice.between<std::size_t>(4, 6));
    number = dice.one_in(8) ? cases::nudged(number, dice.between(-1, 1), cases::Precision::f64)
                            : number * dice.real(0, 9);
    return dice.one_in(50) ? raw : cases::circle_of(moved);
  };
  const bool is_polyline = kind % 3 == 2;
  std::vector<Circle> circles(is_polyline ? 2 : length);
  for (Circle& circle : circles) circle = near();
  std::vector<Point> points(length);
  for (Point& point : points) point = dice.one_in(4) ? near().center : Point{c[0], c[1]};
  if (!points.empty()) points.back() = {c[2], c[3]};

  const std::size_t offset = kind / 32U;
  bool agrees = false;
  if (is_polyline) {
    agrees = test::batch_agrees(Polyline{points}, circles, offset);
  } else if (kind % 3 == 1) {
    agrees = test::batch_agrees(cases::ray_of(c), circles, offset);
  } else {
    agrees = test::batch_agrees(cases::segment_of(c), circles, offset);
  }
  fuzz::require(agrees, "the batch queries agree", c);
  return 0;
}
