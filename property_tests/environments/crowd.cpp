// Holds the scene, and the batch where there is one, to the scalar queries in every floating-point
// mode. The runner holds those to the suite. It needs only the standard library.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <iostream>
#include <random>
#include <vector>

#include "../support/float_mode.hpp"
#include "segcircle/scene.hpp"

namespace {

using namespace segcircle;

/// Whole numbers of a step, from an origin. Tangents and ties are common among them.
struct Lattice {
  double origin, step;
  std::mt19937 dice{1};

  double length(unsigned most) { return step * static_cast<double>(dice() % most); }
  Point point() { return {origin + length(40), origin + length(40)}; }
};

struct Crowd {
  std::vector<Circle> circles;
  std::vector<Wall> walls;
};

template <class Numbers>
bool have_the_same_bits(const Numbers& a, const Numbers& b) {
  return std::memcmp(&a, &b, sizeof a) == 0;  // NOLINT(bugprone-suspicious-memory-comparison)
}

bool is_least(const std::optional<SceneHit>& first, const Segment& path, const Crowd& crowd) {
  bool is_found = false;
  for (std::size_t i = 0; i < crowd.circles.size(); ++i) {
    const std::optional<Hit> hit = raycast(path, crowd.circles[i]);
    if (!hit) continue;
    if (!first || hit->t < first->hit.t) return false;
    is_found |= i == first->circle && have_the_same_bits(hit->point, first->hit.point);
  }
  return is_found == first.has_value();
}

bool agrees_on_circles(const Scene& scene, const Segment& path, const Crowd& crowd) {
  const std::optional<SceneHit> first = scene.first_hit(path);
#ifdef SEGCIRCLE_WITH_HIGHWAY
  std::vector<std::uint8_t> marks(crowd.circles.size());
  mark_hits(path, crowd.circles, marks);
  const auto is_hit = [&](const Circle& circle) { return intersects(path, circle) ? 1 : 0; };
  const std::optional<SceneHit> scanned = first_hit(path, crowd.circles);
  if (!std::ranges::equal(marks, crowd.circles, {}, {}, is_hit) ||
      !is_least(scanned, path, crowd) || (first && scanned && first->circle != scanned->circle)) {
    return false;
  }
#endif
  return is_least(first, path, crowd);
}

bool agrees_on_impacts(const Scene& scene, const MovingCircle& mover, const Crowd& crowd) {
  std::vector<std::size_t> expected;
  std::optional<double> soonest;
  std::size_t number = 0;
  const auto ask = [&](const auto& obstacle) {
    const std::optional<Impact> impact = find_impact(mover, obstacle);
    if (impact) expected.push_back(number);
    if (impact && impact->approaching) soonest = std::min(soonest.value_or(1), impact->t);
    ++number;
  };
  std::ranges::for_each(crowd.circles, ask);
  std::ranges::for_each(crowd.walls, ask);
  std::vector<std::size_t> found;
  scene.find_hits(mover, found);
  const std::optional<SceneImpact> first = scene.first_impact(mover);
  return found == expected && (first ? first->impact.t == soonest : !soonest);
}

bool agrees(Lattice lattice) {
  Crowd crowd;
  for (int i = 0; i < 150; ++i) crowd.circles.push_back({lattice.point(), lattice.length(3)});
  for (int i = 0; i < 10; ++i)
    crowd.walls.push_back({{lattice.point(), lattice.point()}, lattice.length(2)});
  for (int i = 0; i < 80; ++i) {
    const MovingCircle mover{{lattice.point(), lattice.point()}, lattice.length(2)};
    const test::InFloatMode scope(test::float_modes.at(static_cast<std::size_t>(i % 8)));
    const Scene scene(crowd.circles, crowd.walls);
    if (!agrees_on_circles(scene, mover.path, crowd) || !agrees_on_impacts(scene, mover, crowd))
      return false;
  }
  return true;
}

}  // namespace

int main() {
  for (const Lattice& lattice : {Lattice{0, 1}, Lattice{0, 0.1}, Lattice{1e12, 1},
                                 Lattice{0, 0x1p-1060}, Lattice{0, 1e300}}) {
    if (agrees(lattice)) continue;
    std::cout << "Wrong on the lattice at " << lattice.origin << ", of step " << lattice.step
              << '\n';
    return 1;
  }
}
