#include <segcircle/segcircle.h>
#include <stdio.h>

int main(void) {
  segcircle_impact impact;
  if (!segcircle_find_impact_wall(0, 5, 8, -3, 1, -10, 0, 10, 0, 0, &impact)) return 1;
  printf("hit at (%g, %g)\n", impact.point.x, impact.point.y); /* (4, 0) */
  return 0;
}
