// Run as: segcircle audit -- ./adapter
#include <iostream>

#include "engine.hpp"  // Yours goes here.

int main() {
  double x1, y1, x2, y2, cx, cy, r;
  while (std::cin >> x1 >> y1 >> x2 >> y2 >> cx >> cy >> r) {
    std::cout << (hits(x1, y1, x2, y2, cx, cy, r) ? 1 : 0) << '\n';
  }
}
