// A scene against the full scan: a tie, among its neighbours and raw bits.
#include "../property_tests/support/scene_oracle.hpp"
#include "tie_builder.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace segcircle;
  fuzz::Bytes bytes(data, size);
  const std::size_t count = bytes.take<std::uint8_t>() % 80U;
  cases::Dice dice(bytes.take<std::uint16_t>());
  const auto raw = bytes.take<space::Capsule>();
  const cases::Case c = fuzz::build_tie(bytes, {cases::Geometry::wall, cases::Geometry::capsule});

  cases::in_dimension_of(c.geometry(), [&]<class In>(In /*dimension*/) {
    auto obstacles = test::obstacles_around<In>(c, count, dice);
    if (count % 2 == 1) {
      const auto axis = reference::lowered_for<typename In::Segment>(raw.axis);
      obstacles.balls.push_back({axis.start, raw.radius});
      obstacles.capsules.push_back({axis, raw.radius});
    }
    fuzz::require(obstacles.agree_with(obstacles.scene(), cases::mover_of<In>(c)),
                  "the scene agrees with the scan", c);
  });
  return 0;
}
