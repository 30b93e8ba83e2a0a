#include <segcircle/motion.hpp>

int main() {
  const segcircle::MovingCircle ball{{{0, 5}, {8, -3}}, 1};
  const segcircle::Wall floor{{{-10, 0}, {10, 0}}, 0};
  const auto impact = segcircle::find_impact(ball, floor);  // t 0.5, center (4, 1), point (4, 0)
  const auto rest = segcircle::bounce_off(ball, floor);     // from about (4, 1) to (8, 5)
  return impact && impact->t == 0.5 && rest && !segcircle::collides(*rest, floor) ? 0 : 1;
}
