// Checks planned paths against 100,000 round obstacles, with an R-tree as the broad phase.
#include <algorithm>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <iostream>
#include <random>
#include <segcircle/batch.hpp>
#include <vector>

namespace geometry = boost::geometry;
using segcircle::Circle, segcircle::Point, segcircle::SceneHit;

// Keep the tree in doubles, and ask it only about boxes: comparing those rounds nothing, while its
// own test of a segment against a box does.
using TreeBox = geometry::model::box<geometry::model::point<double, 2, geometry::cs::cartesian>>;
using Entry = std::pair<TreeBox, std::size_t>;
using Tree = geometry::index::rtree<Entry, geometry::index::quadratic<16>>;

TreeBox box_of(const auto& shape) {
  const auto [min, max] = segcircle::bounding_box(shape);
  return {{min.x, min.y}, {max.x, max.y}};
}

std::optional<SceneHit> first_collision(const std::vector<Point>& path, const Tree& tree,
                                        const std::vector<Circle>& obstacles) {
  for (std::size_t leg = 0; leg + 1 < path.size(); ++leg) {
    const segcircle::Segment segment{path[leg], path[leg + 1]};
    std::vector<Entry> near;
    tree.query(geometry::index::intersects(box_of(segment)), std::back_inserter(near));
    std::ranges::sort(near, {}, &Entry::second);  // So that a tie goes to the lower index.
    std::vector<Circle> candidates(near.size());
    for (std::size_t i = 0; i < near.size(); ++i) candidates[i] = obstacles[near[i].second];
    if (const auto first = segcircle::first_hit(segment, candidates)) {
      return SceneHit{near[first->circle].second, leg, first->hit};
    }
  }
  return std::nullopt;
}

int main() try {
  std::mt19937 random(1);
  const auto tenths = [&](int low, int high) {
    return std::uniform_int_distribution(low, high)(random) / 10.0;
  };
  std::vector<Circle> obstacles;
  std::vector<Entry> entries;
  while (obstacles.size() < 100'000) {
    obstacles.push_back({{tenths(0, 20'000), tenths(0, 20'000)}, tenths(1, 5)});
    entries.emplace_back(box_of(obstacles.back()), entries.size());
  }
  const Tree tree(entries);

  int blocked = 0;
  for (int plan = 0; plan < 100; ++plan) {
    std::vector<Point> path{{tenths(0, 20'000), tenths(0, 20'000)}};
    while (path.size() < 20)
      path.push_back({path.back().x + tenths(0, 40), path.back().y + tenths(-1, 1)});
    const auto hit = first_collision(path, tree, obstacles);
    blocked += hit ? 1 : 0;

    // Without the tree, the answer must be the same.
    const auto direct = segcircle::first_hit(segcircle::Polyline{path}, obstacles);
    if (hit.has_value() != direct.has_value()) return 1;
    if (hit && direct && (hit->circle != direct->circle || hit->segment != direct->segment))
      return 1;
  }
  std::cout << blocked << " of 100 paths are blocked\n";
  return blocked > 0 && blocked < 100 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
