#include <segcircle/segcircle.h>
#include <stdio.h>

int main(void) {
  segcircle_hit hit;
  if (!segcircle_raycast(-10, 3, 10, 3, 0, 0, 5, SEGCIRCLE_START_INSIDE_HIT, &hit)) return 1;
  printf("hit at (%g, %g)\n", hit.point.x, hit.point.y); /* (-4, 3) */
  return segcircle_intersects(-1, 7, 7, 1, 0, 0, 5) ? 0 : 1;
}
