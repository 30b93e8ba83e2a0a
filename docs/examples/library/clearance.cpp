#include <segcircle/segcircle.hpp>

int main() {
  const segcircle::Wall track{{{0, 0}, {10, 0}}, 0.125};
  const segcircle::Circle via{{4, 1}, 0.5};
  const double gap = segcircle::clearance(track, via);           // 0.375
  const bool too_near = segcircle::is_within(track, via, 0.25);  // false
  return gap == 0.375 && !too_near ? 0 : 1;
}
