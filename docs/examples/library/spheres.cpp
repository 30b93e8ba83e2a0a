#include <segcircle/space.hpp>

int main() {
  namespace space = segcircle::space;
  const space::Segment dart{{-10, 1, 2}, {10, 1, 2}};
  const space::Sphere globe{{0, 0, 0}, 3};
  const auto hit = space::raycast(dart, globe);  // t 0.4, point (-2, 1, 2)
  return hit && hit->t == 0.4 && hit->point == space::Point{-2, 1, 2} ? 0 : 1;
}
