#include <segcircle/segcircle.hpp>

int main() {
  const segcircle::Segment wall{{-1, 7}, {7, 1}};
  const segcircle::Circle ball{{0, 0}, 5};
  const bool hit = segcircle::intersects(wall, ball);     // true
  const auto relation = segcircle::classify(wall, ball);  // touch: a tangent, exactly
  return hit && relation.contact == segcircle::Contact::touch ? 0 : 1;
}
