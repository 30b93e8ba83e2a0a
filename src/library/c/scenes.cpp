// The C interface to scenes.
#include "scenes.hpp"

#include <algorithm>
#include <cstdlib>

#include "results.hpp"

using namespace segcircle;
using namespace segcircle::c;

namespace {

/// A null scene has no obstacles.
const detail::Index& index_of(const segcircle_scene* scene) {
  static constexpr detail::Index empty{};
  return scene == nullptr ? empty : scene->index;
}

template <class Path>
std::size_t find_hits(const segcircle_scene* scene, const Path& path, std::size_t* obstacles,
                      std::size_t room) {
  if (obstacles == nullptr) room = 0;
  const std::size_t count = detail::write_hits(index_of(scene), path, obstacles, room);
  // A heap is far less code to download than std::sort.
  if (count > 1 && count <= room)
    std::partial_sort(obstacles, obstacles + count, obstacles + count);
  return count;
}

template <class Result, class Out>
int give_found(const std::optional<detail::Found<Result>>& found, std::size_t* obstacle, Out* out) {
  if (!found) return 0;
  if (obstacle != nullptr) *obstacle = found->obstacle;
  give(found->result, out);
  return 1;
}

}  // namespace

segcircle_scene* segcircle_scene_new(const segcircle_circle* circles, size_t circle_count,
                                     const segcircle_wall* walls, size_t wall_count) {
  if ((circles == nullptr && circle_count > 0) || (walls == nullptr && wall_count > 0))
    return nullptr;
  const std::size_t size = size_of_scene(circle_count, wall_count);
  void* const memory = size == 0 ? nullptr : std::malloc(size);
  return memory == nullptr ? nullptr : scene_in(memory, circles, circle_count, walls, wall_count);
}

void segcircle_scene_free(segcircle_scene* scene) { std::free(scene); }

int segcircle_scene_any_hit(const segcircle_scene* scene, double x1, double y1, double x2,
                            double y2) {
  return detail::has_a_hit(index_of(scene), Segment{{x1, y1}, {x2, y2}});
}

size_t segcircle_scene_find_hits(const segcircle_scene* scene, double x1, double y1, double x2,
                                 double y2, size_t* obstacles, size_t room) {
  return find_hits(scene, Segment{{x1, y1}, {x2, y2}}, obstacles, room);
}

int segcircle_scene_first_hit(const segcircle_scene* scene, double x1, double y1, double x2,
                              double y2, int start_inside, size_t* circle, segcircle_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give_found(
      detail::first_hit_in(index_of(scene), Segment{{x1, y1}, {x2, y2}}, StartInside{start_inside}),
      circle, hit);
}

int segcircle_scene_any_hit_ray(const segcircle_scene* scene, double x, double y, double dx,
                                double dy) {
  return detail::has_a_hit(index_of(scene), Ray{{x, y}, {dx, dy}});
}

size_t segcircle_scene_find_hits_ray(const segcircle_scene* scene, double x, double y, double dx,
                                     double dy, size_t* obstacles, size_t room) {
  return find_hits(scene, Ray{{x, y}, {dx, dy}}, obstacles, room);
}

int segcircle_scene_first_hit_ray(const segcircle_scene* scene, double x, double y, double dx,
                                  double dy, int start_inside, size_t* circle, segcircle_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give_found(
      detail::first_hit_in(index_of(scene), Ray{{x, y}, {dx, dy}}, StartInside{start_inside}),
      circle, hit);
}

int segcircle_scene_any_hit_mover(const segcircle_scene* scene, double x1, double y1, double x2,
                                  double y2, double r1) {
  return detail::has_a_hit(index_of(scene), MovingCircle{{{x1, y1}, {x2, y2}}, r1});
}

size_t segcircle_scene_find_hits_mover(const segcircle_scene* scene, double x1, double y1,
                                       double x2, double y2, double r1, size_t* obstacles,
                                       size_t room) {
  return find_hits(scene, MovingCircle{{{x1, y1}, {x2, y2}}, r1}, obstacles, room);
}

int segcircle_scene_first_impact(const segcircle_scene* scene, double x1, double y1, double x2,
                                 double y2, double r1, size_t* obstacle, segcircle_impact* impact) {
  return give_found(
      detail::first_impact_in(index_of(scene), MovingCircle{{{x1, y1}, {x2, y2}}, r1}), obstacle,
      impact);
}
