// The C interface in space: each function builds the shapes, asks the library, and copies the
// answer out.
#include "results.hpp"
#include "scenes.hpp"

// Each shape as the parameters that the header spells out, and as the value that they make.
#define SEGMENT double x1, double y1, double z1, double x2, double y2, double z2
#define THE_SEGMENT (Segment{{x1, y1, z1}, {x2, y2, z2}})
#define RAY double x, double y, double z, double dx, double dy, double dz
#define THE_RAY (Ray{{x, y, z}, {dx, dy, dz}})
#define POINT double px, double py, double pz
#define THE_POINT (Point{px, py, pz})
#define BALL double cx, double cy, double cz, double r
#define THE_BALL (Sphere{{cx, cy, cz}, r})
#define MOVER double x1, double y1, double z1, double x2, double y2, double z2, double r1
#define THE_MOVER (MovingSphere{{{x1, y1, z1}, {x2, y2, z2}}, r1})
#define STILL_TARGET double cx, double cy, double cz, double r2
#define THE_STILL_TARGET (Sphere{{cx, cy, cz}, r2})
#define MOVING_TARGET double x3, double y3, double z3, double x4, double y4, double z4, double r2
#define THE_MOVING_TARGET (MovingSphere{{{x3, y3, z3}, {x4, y4, z4}}, r2})
#define CAPSULE double x3, double y3, double z3, double x4, double y4, double z4, double r2
#define THE_CAPSULE (Capsule{{{x3, y3, z3}, {x4, y4, z4}}, r2})
#define FIRST_CAPSULE double x1, double y1, double z1, double x2, double y2, double z2, double r1
#define THE_FIRST_CAPSULE (Capsule{{{x1, y1, z1}, {x2, y2, z2}}, r1})

// A function with C linkage is the same one in any namespace.
namespace segcircle::space {

using namespace c;
using detail::traveller_of;

extern "C" {

// A segment.

int segcircle_space_intersects(SEGMENT, BALL) { return intersects(THE_SEGMENT, THE_BALL); }

void segcircle_space_classify(SEGMENT, BALL, segcircle_relation* relation) {
  give(classify(THE_SEGMENT, THE_BALL), relation);
}

int segcircle_space_validate(SEGMENT, BALL) { return code(validate(THE_SEGMENT, THE_BALL)); }

int segcircle_space_raycast(SEGMENT, BALL, int start_inside, segcircle_space_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(raycast(THE_SEGMENT, THE_BALL, StartInside{start_inside}), hit);
}

int segcircle_space_intersects_capsule(SEGMENT, CAPSULE) {
  return intersects(THE_SEGMENT, THE_CAPSULE);
}

void segcircle_space_classify_capsule(SEGMENT, CAPSULE, segcircle_relation* relation) {
  give(classify(THE_SEGMENT, THE_CAPSULE), relation);
}

int segcircle_space_validate_capsule(SEGMENT, CAPSULE) {
  return code(validate(THE_SEGMENT, THE_CAPSULE));
}

int segcircle_space_raycast_capsule(SEGMENT, CAPSULE, int start_inside, segcircle_space_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(raycast(THE_SEGMENT, THE_CAPSULE, StartInside{start_inside}), hit);
}

int segcircle_space_intersects_outline(SEGMENT, BALL) {
  return intersects_outline(THE_SEGMENT, THE_BALL);
}

void segcircle_space_find_nearest(SEGMENT, POINT, segcircle_space_nearest* nearest) {
  give(find_nearest(THE_SEGMENT, THE_POINT), nearest);
}

int segcircle_space_find_crossings(SEGMENT, BALL, segcircle_space_crossing crossings[2]) {
  return give_each(find_crossings(THE_SEGMENT, THE_BALL), crossings);
}

int segcircle_space_incidence_angle(SEGMENT, BALL, int start_inside, double* radians) {
  if (!is_start_inside(start_inside)) return 0;
  return give(incidence_angle(THE_SEGMENT, THE_BALL, StartInside{start_inside}), radians);
}

int segcircle_space_bounce_off(SEGMENT, BALL, segcircle_space_segment* rest) {
  return give(bounce_off(THE_SEGMENT, THE_BALL), rest);
}

// A ray.

int segcircle_space_intersects_ray(RAY, BALL) { return intersects(THE_RAY, THE_BALL); }

void segcircle_space_classify_ray(RAY, BALL, segcircle_relation* relation) {
  give(classify(THE_RAY, THE_BALL), relation);
}

int segcircle_space_validate_ray(RAY, BALL) { return code(validate(THE_RAY, THE_BALL)); }

int segcircle_space_raycast_ray(RAY, BALL, int start_inside, segcircle_space_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(raycast(THE_RAY, THE_BALL, StartInside{start_inside}), hit);
}

int segcircle_space_intersects_capsule_ray(RAY, CAPSULE) {
  return intersects(THE_RAY, THE_CAPSULE);
}

void segcircle_space_classify_capsule_ray(RAY, CAPSULE, segcircle_relation* relation) {
  give(classify(THE_RAY, THE_CAPSULE), relation);
}

int segcircle_space_validate_capsule_ray(RAY, CAPSULE) {
  return code(validate(THE_RAY, THE_CAPSULE));
}

int segcircle_space_raycast_capsule_ray(RAY, CAPSULE, int start_inside, segcircle_space_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(raycast(THE_RAY, THE_CAPSULE, StartInside{start_inside}), hit);
}

int segcircle_space_intersects_outline_ray(RAY, BALL) {
  return intersects_outline(THE_RAY, THE_BALL);
}

void segcircle_space_find_nearest_ray(RAY, POINT, segcircle_space_nearest* nearest) {
  give(find_nearest(THE_RAY, THE_POINT), nearest);
}

int segcircle_space_find_crossings_ray(RAY, BALL, segcircle_space_crossing crossings[2]) {
  return give_each(find_crossings(THE_RAY, THE_BALL), crossings);
}

int segcircle_space_incidence_angle_ray(RAY, BALL, int start_inside, double* radians) {
  if (!is_start_inside(start_inside)) return 0;
  return give(incidence_angle(THE_RAY, THE_BALL, StartInside{start_inside}), radians);
}

int segcircle_space_bounce_off_ray(RAY, BALL, segcircle_space_ray* rest) {
  return give(bounce_off(THE_RAY, THE_BALL), rest);
}

// A mover.

int segcircle_space_collides(MOVER, STILL_TARGET) { return collides(THE_MOVER, THE_STILL_TARGET); }

int segcircle_space_find_impact(MOVER, STILL_TARGET, segcircle_space_impact* impact) {
  return give(find_impact(THE_MOVER, THE_STILL_TARGET), impact);
}

void segcircle_space_classify_mover(MOVER, STILL_TARGET, segcircle_relation* relation) {
  give(classify(THE_MOVER, THE_STILL_TARGET), relation);
}

int segcircle_space_validate_mover(MOVER, STILL_TARGET) {
  return code(validate(THE_MOVER, THE_STILL_TARGET));
}

int segcircle_space_bounce_off_mover(MOVER, STILL_TARGET, segcircle_space_moving_sphere* rest) {
  return give(bounce_off(THE_MOVER, THE_STILL_TARGET), rest);
}

int segcircle_space_collides_moving(MOVER, MOVING_TARGET) {
  return collides(THE_MOVER, THE_MOVING_TARGET);
}

int segcircle_space_find_impact_moving(MOVER, MOVING_TARGET, segcircle_space_impact* impact) {
  return give(find_impact(THE_MOVER, THE_MOVING_TARGET), impact);
}

void segcircle_space_classify_mover_moving(MOVER, MOVING_TARGET, segcircle_relation* relation) {
  give(classify(THE_MOVER, THE_MOVING_TARGET), relation);
}

int segcircle_space_validate_mover_moving(MOVER, MOVING_TARGET) {
  return code(validate(THE_MOVER, THE_MOVING_TARGET));
}

int segcircle_space_collides_capsule(MOVER, CAPSULE) { return collides(THE_MOVER, THE_CAPSULE); }

int segcircle_space_find_impact_capsule(MOVER, CAPSULE, segcircle_space_impact* impact) {
  return give(find_impact(THE_MOVER, THE_CAPSULE), impact);
}

void segcircle_space_classify_mover_capsule(MOVER, CAPSULE, segcircle_relation* relation) {
  give(classify(THE_MOVER, THE_CAPSULE), relation);
}

int segcircle_space_validate_mover_capsule(MOVER, CAPSULE) {
  return code(validate(THE_MOVER, THE_CAPSULE));
}

int segcircle_space_bounce_off_mover_capsule(MOVER, CAPSULE, segcircle_space_moving_sphere* rest) {
  return give(bounce_off(THE_MOVER, THE_CAPSULE), rest);
}

// Any shapes.

double segcircle_space_clearance(FIRST_CAPSULE, CAPSULE) {
  return clearance(THE_FIRST_CAPSULE, THE_CAPSULE);
}

int segcircle_space_is_within(FIRST_CAPSULE, CAPSULE, double distance) {
  return is_within(THE_FIRST_CAPSULE, THE_CAPSULE, distance);
}

void segcircle_space_bounding_box(SEGMENT, segcircle_space_box* box) {
  give(bounding_box(THE_SEGMENT), box);
}

void segcircle_space_bounding_box_ray(RAY, segcircle_space_box* box) {
  give(bounding_box(THE_RAY), box);
}

void segcircle_space_bounding_box_sphere(BALL, segcircle_space_box* box) {
  give(bounding_box(THE_BALL), box);
}

void segcircle_space_bounding_box_capsule(CAPSULE, segcircle_space_box* box) {
  give(bounding_box(THE_CAPSULE), box);
}

void segcircle_space_bounding_box_mover(MOVER, segcircle_space_box* box) {
  give(bounding_box(THE_MOVER), box);
}

// Scenes.

segcircle_space_scene* segcircle_space_scene_new(const segcircle_space_sphere* spheres,
                                                 size_t sphere_count,
                                                 const segcircle_space_capsule* capsules,
                                                 size_t capsule_count) {
  return scene_with<Point, segcircle_space_scene>(nullptr, spheres, sphere_count, capsules,
                                                  capsule_count);
}

void segcircle_space_scene_free(segcircle_space_scene* scene) { release(scene); }

segcircle_space_scene* segcircle_space_scene_with(const segcircle_space_scene* scene,
                                                  const segcircle_space_sphere* spheres,
                                                  size_t sphere_count,
                                                  const segcircle_space_capsule* capsules,
                                                  size_t capsule_count) {
  return scene_with<Point>(scene, spheres, sphere_count, capsules, capsule_count);
}

segcircle_space_scene* segcircle_space_scene_only(const segcircle_space_scene* scene,
                                                  const uint8_t* mask, size_t size) {
  return scene_of_only(scene, mask, size);
}

int segcircle_space_scene_any_hit(const segcircle_space_scene* scene, SEGMENT) {
  return any_hit_in(view_of(scene), traveller_of<Point>(THE_SEGMENT));
}

size_t segcircle_space_scene_find_hits(const segcircle_space_scene* scene, SEGMENT,
                                       size_t* obstacles, size_t room) {
  return find_hits_in(view_of(scene), traveller_of<Point>(THE_SEGMENT), obstacles,
                      obstacles == nullptr ? 0 : room);
}

int segcircle_space_scene_first_hit(const segcircle_space_scene* scene, SEGMENT, int start_inside,
                                    size_t* obstacle, segcircle_space_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(
      first_hit_in(view_of(scene), traveller_of<Point>(THE_SEGMENT), StartInside{start_inside}),
      obstacle, hit);
}

int segcircle_space_scene_any_hit_ray(const segcircle_space_scene* scene, RAY) {
  return any_hit_in(view_of(scene), traveller_of<Point>(THE_RAY));
}

size_t segcircle_space_scene_find_hits_ray(const segcircle_space_scene* scene, RAY,
                                           size_t* obstacles, size_t room) {
  return find_hits_in(view_of(scene), traveller_of<Point>(THE_RAY), obstacles,
                      obstacles == nullptr ? 0 : room);
}

int segcircle_space_scene_first_hit_ray(const segcircle_space_scene* scene, RAY, int start_inside,
                                        size_t* obstacle, segcircle_space_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(first_hit_in(view_of(scene), traveller_of<Point>(THE_RAY), StartInside{start_inside}),
              obstacle, hit);
}

int segcircle_space_scene_any_hit_mover(const segcircle_space_scene* scene, MOVER) {
  return any_hit_in(view_of(scene), traveller_of<Point>(THE_MOVER));
}

size_t segcircle_space_scene_find_hits_mover(const segcircle_space_scene* scene, MOVER,
                                             size_t* obstacles, size_t room) {
  return find_hits_in(view_of(scene), traveller_of<Point>(THE_MOVER), obstacles,
                      obstacles == nullptr ? 0 : room);
}

int segcircle_space_scene_first_impact(const segcircle_space_scene* scene, MOVER, size_t* obstacle,
                                       segcircle_space_impact* impact) {
  return give(first_impact_in(view_of(scene), traveller_of<Point>(THE_MOVER)), obstacle, impact);
}

int segcircle_space_scene_nearest(const segcircle_space_scene* scene, FIRST_CAPSULE,
                                  size_t* obstacle, double* clearance) {
  return give(detail::nearest_in<Point>(view_of(scene), THE_FIRST_CAPSULE), obstacle, clearance);
}

size_t segcircle_space_scene_bounce(const segcircle_space_scene* scene, MOVER,
                                    segcircle_space_move* move, segcircle_space_turn* turns,
                                    size_t room) {
  return give_move<Point>(scene, THE_MOVER, detail::Response::bounce, move, turns, room);
}

size_t segcircle_space_scene_slide(const segcircle_space_scene* scene, MOVER,
                                   segcircle_space_move* move, segcircle_space_turn* turns,
                                   size_t room) {
  return give_move<Point>(scene, THE_MOVER, detail::Response::slide, move, turns, room);
}

}  // extern "C"
}  // namespace segcircle::space
