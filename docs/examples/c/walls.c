#include <segcircle/segcircle.h>
#include <stdio.h>

int main(void) {
  segcircle_hit hit;
  if (!segcircle_raycast_wall_ray(0, 4, 1, -1, -10, 0, 10, 0, 0, SEGCIRCLE_START_INSIDE_HIT, &hit))
    return 1;
  printf("hit at (%g, %g)\n", hit.point.x, hit.point.y); /* (4, 0) */

  const double gap = segcircle_clearance(0, 4, 0, 4, 1, -10, 0, 10, 0, 0); /* 3 */
  return gap == 3 ? 0 : 1;
}
