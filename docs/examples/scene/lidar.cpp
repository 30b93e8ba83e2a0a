#include <segcircle/arrays.hpp>
#include <segcircle/scene.hpp>

int main() {
  const std::vector<segcircle::Circle> posts{{{4, 0}, 1}, {{0, 7}, 2}};
  const segcircle::Scene scene(posts);
  const std::vector<segcircle::Ray> beams{{{0, 0}, {1, 0}}, {{0, 0}, {0, 1}}};

  std::vector<std::optional<segcircle::SceneHit>> firsts(beams.size());
  scene.first_hits(beams, firsts);  // each beam against the whole scene

  std::vector<std::optional<segcircle::Hit>> hits(beams.size());
  segcircle::raycast_each(beams, posts, hits);  // each beam against its own post

  const auto first = firsts[1];
  const auto hit = hits[0];
  return first && first->hit.t == 5 && hit && hit->t == 3 ? 0 : 1;
}
