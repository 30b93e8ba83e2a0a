#include <segcircle/segcircle.h>
#include <stdio.h>

int main(void) {
  const segcircle_circle circles[] = {{{20, 3}, 1}, {{0, 0}, 5}};
  segcircle_scene* scene = segcircle_scene_new(circles, 2, NULL, 0);
  size_t circle = 0;
  segcircle_hit hit;
  if (scene &&
      segcircle_scene_first_hit_ray(scene, -10, 3, 1, 0, SEGCIRCLE_START_INSIDE_HIT, &circle, &hit))
    printf("hit at (%g, %g)\n", hit.point.x, hit.point.y); /* (-4, 3), on circle 1 */
  segcircle_scene_free(scene);
  return circle == 1 ? 0 : 1;
}
