#include <segcircle/segcircle.h>
#include <stdio.h>

int main(void) {
  segcircle_space_hit hit;
  if (!segcircle_space_raycast(-10, 1, 2, 10, 1, 2, 0, 0, 0, 3, SEGCIRCLE_START_INSIDE_HIT, &hit))
    return 1;
  printf("hit at (%g, %g, %g)\n", hit.point.x, hit.point.y, hit.point.z); /* (-2, 1, 2) */
  return 0;
}
