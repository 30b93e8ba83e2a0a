#include <segcircle/segcircle.hpp>

int main() {
  const segcircle::Segment shot{{-10, 3}, {10, 3}};
  const segcircle::Circle ball{{0, 0}, 5};
  const auto hit = segcircle::raycast(shot, ball);      // t 0.3, point (-4, 3), normal (-0.8, 0.6)
  const auto rest = segcircle::bounce_off(shot, ball);  // from about (-4, 3) to (-7.92, 16.44)
  return hit && hit->t == 0.3 && rest && rest->end == segcircle::Point{-7.92, 16.44} ? 0 : 1;
}
