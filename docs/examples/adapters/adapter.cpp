// Run as: segcircle audit -- ./adapter
#include <cstdio>

#include "engine.hpp"  // Yours goes here.

int main() {
  double x1, y1, x2, y2, cx, cy, r;
  // Not std::cin, which under libc++ refuses subnormal numbers.
  while (std::scanf("%lf %lf %lf %lf %lf %lf %lf", &x1, &y1, &x2, &y2, &cx, &cy, &r) == 7) {
    std::puts(hits(x1, y1, x2, y2, cx, cy, r) ? "1" : "0");
  }
}
