#include <segcircle/scene.hpp>

int main() {
  const std::vector<segcircle::Circle> trees{{{0, 0}, 5}, {{20, 3}, 1}};
  const std::vector<segcircle::Wall> fences{{{{12, -9}, {12, 9}}, 0}};
  const segcircle::Scene scene(trees, fences);

  std::vector<std::size_t> hits;
  scene.find_hits({{-10, 3}, {30, 3}}, hits);                     // 0, 1 and 2
  const auto first = scene.first_impact({{{7, 3}, {30, 3}}, 1});  // obstacle 2, the fence
  return hits.size() == 3 && first && first->obstacle == 2 ? 0 : 1;
}
