#include <segcircle/space.hpp>

int main() {
  namespace space = segcircle::space;
  const space::Segment dart{{-10, 1, 2}, {10, 1, 2}};
  const space::Sphere globe{{0, 0, 0}, 3};
  const auto hit = space::raycast(dart, globe);  // t 0.4, point (-2, 1, 2)

  const space::Capsule player{{{0, 1, 0}, {0, 1, 9}}, 5};
  const auto wound = space::raycast(dart, player);  // t 0.25, point (-5, 1, 2)
  const bool is_as_said = hit && hit->t == 0.4 && hit->point == space::Point{-2, 1, 2} && wound &&
                          wound->t == 0.25 && wound->point == space::Point{-5, 1, 2};
  return is_as_said ? 0 : 1;
}
