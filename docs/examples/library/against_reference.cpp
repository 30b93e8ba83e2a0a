#include <segcircle/reference.hpp>
#include <segcircle/segcircle.hpp>

int main() {
  const segcircle::Ray beam{{-0.2, 1.1}, {1.6, -1.2}};
  const segcircle::Circle lens{{0, 0}, 0.76};
  return segcircle::classify(beam, lens) == segcircle::reference::classify(beam, lens) ? 0 : 1;
}
