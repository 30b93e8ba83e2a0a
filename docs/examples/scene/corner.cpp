#include <segcircle/scene.hpp>

int main() {
  const std::vector<segcircle::Wall> walls{{{{0, 0}, {10, 0}}, 0}, {{{10, 0}, {10, 10}}, 0}};
  const segcircle::Scene room({}, walls);
  const segcircle::MovingCircle ball{{{5, 5}, {13, -3}}, 1};  // aimed through the corner
  const auto slid = room.slide(ball);                         // ends at (9, 1), at rest
  const auto bounced = room.bounce(ball);                     // ends at (5, 5), going (-8, 8)
  const bool is_right = slid.end == segcircle::Point{9, 1} && slid.motion == segcircle::Vector{} &&
                        bounced.end == segcircle::Point{5, 5} &&
                        bounced.motion == segcircle::Vector{-8, 8};
  return is_right ? 0 : 1;
}
