#include <segcircle/segcircle.h>
#include <stdio.h>

int main(void) {
  const segcircle_shape beam = {SEGCIRCLE_SHAPE_SEGMENT, {-10, 3, 10, 3}};
  const segcircle_shape arch = {SEGCIRCLE_SHAPE_ARC, {5, 0, 0, 5, -5, 0}};
  segcircle_crossing crossings[2];
  const int count = segcircle_arc_find_crossings(&beam, &arch, crossings, NULL); /* 2 */
  if (count > 0) printf("hit at (%g, %g)\n", crossings[0].point.x, crossings[0].point.y);
  return 0;
}
