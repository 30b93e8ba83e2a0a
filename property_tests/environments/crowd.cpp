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

/// `visit(obstacle, number)` for each.
void each_of(const Crowd& crowd, const auto& visit) {
  std::size_t number = 0;
  for (const Circle& circle : crowd.circles) visit(circle, number++);
  for (const Wall& wall : crowd.walls) visit(wall, number++);
}

bool is_least(const std::optional<SceneHit>& first, const Segment& path, const Crowd& crowd) {
  bool is_found = false;
  bool is_beaten = false;
  each_of(crowd, [&](const auto& obstacle, std::size_t number) {
    const std::optional<Hit> hit = raycast(path, obstacle);
    if (!hit) return;
    is_beaten |= !first || hit->t < first->hit.t;
    is_found |=
        first && number == first->circle && have_the_same_bits(hit->point, first->hit.point);
  });
  return !is_beaten && is_found == first.has_value();
}

bool agrees_on_casts(const Scene& scene, const Segment& path, const Crowd& crowd) {
#ifdef WITH_THE_BATCH
  std::vector<std::uint8_t> marks(crowd.circles.size());
  mark_hits(path, crowd.circles, marks);
  const auto is_hit = [&](const Circle& circle) { return intersects(path, circle) ? 1 : 0; };
  if (!std::ranges::equal(marks, crowd.circles, {}, {}, is_hit) ||
      !is_least(first_hit(path, crowd.circles), path, {crowd.circles, {}})) {
    return false;
  }
#endif
  return is_least(scene.first_hit(path), path, crowd);
}

bool agrees_on_the_nearest(const Scene& scene, const Point& place, const Crowd& crowd) {
  const std::optional<SceneClearance> nearest = scene.nearest(place);
  bool is_least = nearest.has_value();
  each_of(crowd, [&](const auto& obstacle, std::size_t number) {
    const double gap = clearance(place, obstacle);
    is_least =
        is_least && (number == nearest->obstacle ? have_the_same_bits(gap, nearest->clearance)
                                                 : gap >= nearest->clearance);
  });
  return is_least;
}

bool agrees_on_impacts(const Scene& scene, const MovingCircle& mover, const Crowd& crowd) {
  std::vector<std::size_t> expected;
  std::optional<double> soonest;
  each_of(crowd, [&](const auto& obstacle, std::size_t number) {
    const std::optional<Impact> impact = find_impact(mover, obstacle);
    if (impact) expected.push_back(number);
    if (impact && impact->approaching) soonest = std::min(soonest.value_or(1), impact->t);
  });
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
    if (!agrees_on_casts(scene, mover.path, crowd) || !agrees_on_impacts(scene, mover, crowd) ||
        !agrees_on_the_nearest(scene, mover.path.start, crowd)) {
      return false;
    }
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
