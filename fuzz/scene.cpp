// A scene against the full scan: a tie, among its neighbours and raw bits.
#include "../property_tests/support/scene_oracle.hpp"
#include "tie_builder.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace segcircle;
  fuzz::Bytes bytes(data, size);
  const std::size_t count = bytes.take<std::uint8_t>() % 80U;
  cases::Dice dice(bytes.take<std::uint16_t>());
  const auto raw = bytes.take<Wall>();
  const cases::Case c = fuzz::build_tie(bytes, {cases::Geometry::wall});

  test::Obstacles obstacles = test::obstacles_around(c, count, dice);
  if (count % 2 == 1) {
    obstacles.circles.push_back({raw.axis.start, raw.radius});
    obstacles.walls.push_back(raw);
  }
  const Scene scene(obstacles.circles, obstacles.walls);
  fuzz::require(test::scene_agrees_on_each_path(scene, obstacles, cases::mover_of(c)),
                "the scene agrees with the scan", c);
  return 0;
}
