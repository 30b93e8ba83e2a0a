// The C interface in the plane: each function builds the shapes, asks the library, and copies the
// answer out.
#include "results.hpp"
#include "scenes.hpp"

// Each shape as the parameters that the header spells out, and as the value that they make.
#define SEGMENT double x1, double y1, double x2, double y2
#define THE_SEGMENT (Segment{{x1, y1}, {x2, y2}})
#define RAY double x, double y, double dx, double dy
#define THE_RAY (Ray{{x, y}, {dx, dy}})
#define POINT double px, double py
#define THE_POINT (Point{px, py})
#define BALL double cx, double cy, double r
#define THE_BALL (Circle{{cx, cy}, r})
#define MOVER double x1, double y1, double x2, double y2, double r1
#define THE_MOVER (MovingCircle{{{x1, y1}, {x2, y2}}, r1})
#define STILL_TARGET double cx, double cy, double r2
#define THE_STILL_TARGET (Circle{{cx, cy}, r2})
#define MOVING_TARGET double x3, double y3, double x4, double y4, double r2
#define THE_MOVING_TARGET (MovingCircle{{{x3, y3}, {x4, y4}}, r2})
#define WALL double x3, double y3, double x4, double y4, double r2
#define THE_WALL (Wall{{{x3, y3}, {x4, y4}}, r2})
#define FIRST_WALL double x1, double y1, double x2, double y2, double r1
#define THE_FIRST_WALL (Wall{{{x1, y1}, {x2, y2}}, r1})

// A function with C linkage is the same one in any namespace.
namespace segcircle {

using namespace c;
using detail::traveller_of;

extern "C" {

// A segment.

int segcircle_intersects(SEGMENT, BALL) { return intersects(THE_SEGMENT, THE_BALL); }

void segcircle_classify(SEGMENT, BALL, segcircle_relation* relation) {
  give(classify(THE_SEGMENT, THE_BALL), relation);
}

int segcircle_validate(SEGMENT, BALL) { return code(validate(THE_SEGMENT, THE_BALL)); }

int segcircle_raycast(SEGMENT, BALL, int start_inside, segcircle_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(raycast(THE_SEGMENT, THE_BALL, StartInside{start_inside}), hit);
}

int segcircle_intersects_wall(SEGMENT, WALL) { return intersects(THE_SEGMENT, THE_WALL); }

void segcircle_classify_wall(SEGMENT, WALL, segcircle_relation* relation) {
  give(classify(THE_SEGMENT, THE_WALL), relation);
}

int segcircle_validate_wall(SEGMENT, WALL) { return code(validate(THE_SEGMENT, THE_WALL)); }

int segcircle_raycast_wall(SEGMENT, WALL, int start_inside, segcircle_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(raycast(THE_SEGMENT, THE_WALL, StartInside{start_inside}), hit);
}

int segcircle_intersects_outline(SEGMENT, BALL) {
  return intersects_outline(THE_SEGMENT, THE_BALL);
}

void segcircle_find_nearest(SEGMENT, POINT, segcircle_nearest* nearest) {
  give(find_nearest(THE_SEGMENT, THE_POINT), nearest);
}

int segcircle_find_crossings(SEGMENT, BALL, segcircle_crossing crossings[2]) {
  return give_each(find_crossings(THE_SEGMENT, THE_BALL), crossings);
}

int segcircle_incidence_angle(SEGMENT, BALL, int start_inside, double* radians) {
  if (!is_start_inside(start_inside)) return 0;
  return give(incidence_angle(THE_SEGMENT, THE_BALL, StartInside{start_inside}), radians);
}

int segcircle_bounce_off(SEGMENT, BALL, segcircle_segment* rest) {
  return give(bounce_off(THE_SEGMENT, THE_BALL), rest);
}

// A ray.

int segcircle_intersects_ray(RAY, BALL) { return intersects(THE_RAY, THE_BALL); }

void segcircle_classify_ray(RAY, BALL, segcircle_relation* relation) {
  give(classify(THE_RAY, THE_BALL), relation);
}

int segcircle_validate_ray(RAY, BALL) { return code(validate(THE_RAY, THE_BALL)); }

int segcircle_raycast_ray(RAY, BALL, int start_inside, segcircle_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(raycast(THE_RAY, THE_BALL, StartInside{start_inside}), hit);
}

int segcircle_intersects_wall_ray(RAY, WALL) { return intersects(THE_RAY, THE_WALL); }

void segcircle_classify_wall_ray(RAY, WALL, segcircle_relation* relation) {
  give(classify(THE_RAY, THE_WALL), relation);
}

int segcircle_validate_wall_ray(RAY, WALL) { return code(validate(THE_RAY, THE_WALL)); }

int segcircle_raycast_wall_ray(RAY, WALL, int start_inside, segcircle_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(raycast(THE_RAY, THE_WALL, StartInside{start_inside}), hit);
}

int segcircle_intersects_outline_ray(RAY, BALL) { return intersects_outline(THE_RAY, THE_BALL); }

void segcircle_find_nearest_ray(RAY, POINT, segcircle_nearest* nearest) {
  give(find_nearest(THE_RAY, THE_POINT), nearest);
}

int segcircle_find_crossings_ray(RAY, BALL, segcircle_crossing crossings[2]) {
  return give_each(find_crossings(THE_RAY, THE_BALL), crossings);
}

int segcircle_incidence_angle_ray(RAY, BALL, int start_inside, double* radians) {
  if (!is_start_inside(start_inside)) return 0;
  return give(incidence_angle(THE_RAY, THE_BALL, StartInside{start_inside}), radians);
}

int segcircle_bounce_off_ray(RAY, BALL, segcircle_ray* rest) {
  return give(bounce_off(THE_RAY, THE_BALL), rest);
}

// A mover.

int segcircle_collides(MOVER, STILL_TARGET) { return collides(THE_MOVER, THE_STILL_TARGET); }

int segcircle_find_impact(MOVER, STILL_TARGET, segcircle_impact* impact) {
  return give(find_impact(THE_MOVER, THE_STILL_TARGET), impact);
}

void segcircle_classify_mover(MOVER, STILL_TARGET, segcircle_relation* relation) {
  give(classify(THE_MOVER, THE_STILL_TARGET), relation);
}

int segcircle_validate_mover(MOVER, STILL_TARGET) {
  return code(validate(THE_MOVER, THE_STILL_TARGET));
}

int segcircle_bounce_off_mover(MOVER, STILL_TARGET, segcircle_moving_circle* rest) {
  return give(bounce_off(THE_MOVER, THE_STILL_TARGET), rest);
}

int segcircle_collides_moving(MOVER, MOVING_TARGET) {
  return collides(THE_MOVER, THE_MOVING_TARGET);
}

int segcircle_find_impact_moving(MOVER, MOVING_TARGET, segcircle_impact* impact) {
  return give(find_impact(THE_MOVER, THE_MOVING_TARGET), impact);
}

void segcircle_classify_mover_moving(MOVER, MOVING_TARGET, segcircle_relation* relation) {
  give(classify(THE_MOVER, THE_MOVING_TARGET), relation);
}

int segcircle_validate_mover_moving(MOVER, MOVING_TARGET) {
  return code(validate(THE_MOVER, THE_MOVING_TARGET));
}

int segcircle_collides_wall(MOVER, WALL) { return collides(THE_MOVER, THE_WALL); }

int segcircle_find_impact_wall(MOVER, WALL, segcircle_impact* impact) {
  return give(find_impact(THE_MOVER, THE_WALL), impact);
}

void segcircle_classify_mover_wall(MOVER, WALL, segcircle_relation* relation) {
  give(classify(THE_MOVER, THE_WALL), relation);
}

int segcircle_validate_mover_wall(MOVER, WALL) { return code(validate(THE_MOVER, THE_WALL)); }

int segcircle_bounce_off_mover_wall(MOVER, WALL, segcircle_moving_circle* rest) {
  return give(bounce_off(THE_MOVER, THE_WALL), rest);
}

// Any shapes.

double segcircle_clearance(FIRST_WALL, WALL) { return clearance(THE_FIRST_WALL, THE_WALL); }

int segcircle_is_within(FIRST_WALL, WALL, double distance) {
  return is_within(THE_FIRST_WALL, THE_WALL, distance);
}

void segcircle_bounding_box(SEGMENT, segcircle_box* box) { give(bounding_box(THE_SEGMENT), box); }

void segcircle_bounding_box_ray(RAY, segcircle_box* box) { give(bounding_box(THE_RAY), box); }

void segcircle_bounding_box_circle(BALL, segcircle_box* box) { give(bounding_box(THE_BALL), box); }

void segcircle_bounding_box_wall(WALL, segcircle_box* box) { give(bounding_box(THE_WALL), box); }

void segcircle_bounding_box_mover(MOVER, segcircle_box* box) { give(bounding_box(THE_MOVER), box); }

// Scenes.

segcircle_scene* segcircle_scene_new(const segcircle_circle* circles, size_t circle_count,
                                     const segcircle_wall* walls, size_t wall_count) {
  return scene_with<Point, segcircle_scene>(nullptr, circles, circle_count, walls, wall_count);
}

void segcircle_scene_free(segcircle_scene* scene) { release(scene); }

segcircle_scene* segcircle_scene_with(const segcircle_scene* scene, const segcircle_circle* circles,
                                      size_t circle_count, const segcircle_wall* walls,
                                      size_t wall_count) {
  return scene_with<Point>(scene, circles, circle_count, walls, wall_count);
}

segcircle_scene* segcircle_scene_only(const segcircle_scene* scene, const uint8_t* mask,
                                      size_t size) {
  return scene_of_only(scene, mask, size);
}

int segcircle_scene_any_hit(const segcircle_scene* scene, SEGMENT) {
  return any_hit_in(view_of(scene), traveller_of<Point>(THE_SEGMENT));
}

size_t segcircle_scene_find_hits(const segcircle_scene* scene, SEGMENT, size_t* obstacles,
                                 size_t room) {
  return find_hits_in(view_of(scene), traveller_of<Point>(THE_SEGMENT), obstacles,
                      obstacles == nullptr ? 0 : room);
}

int segcircle_scene_first_hit(const segcircle_scene* scene, SEGMENT, int start_inside,
                              size_t* obstacle, segcircle_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(
      first_hit_in(view_of(scene), traveller_of<Point>(THE_SEGMENT), StartInside{start_inside}),
      obstacle, hit);
}

int segcircle_scene_any_hit_ray(const segcircle_scene* scene, RAY) {
  return any_hit_in(view_of(scene), traveller_of<Point>(THE_RAY));
}

size_t segcircle_scene_find_hits_ray(const segcircle_scene* scene, RAY, size_t* obstacles,
                                     size_t room) {
  return find_hits_in(view_of(scene), traveller_of<Point>(THE_RAY), obstacles,
                      obstacles == nullptr ? 0 : room);
}

int segcircle_scene_first_hit_ray(const segcircle_scene* scene, RAY, int start_inside,
                                  size_t* obstacle, segcircle_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(first_hit_in(view_of(scene), traveller_of<Point>(THE_RAY), StartInside{start_inside}),
              obstacle, hit);
}

int segcircle_scene_any_hit_mover(const segcircle_scene* scene, MOVER) {
  return any_hit_in(view_of(scene), traveller_of<Point>(THE_MOVER));
}

size_t segcircle_scene_find_hits_mover(const segcircle_scene* scene, MOVER, size_t* obstacles,
                                       size_t room) {
  return find_hits_in(view_of(scene), traveller_of<Point>(THE_MOVER), obstacles,
                      obstacles == nullptr ? 0 : room);
}

int segcircle_scene_first_impact(const segcircle_scene* scene, MOVER, size_t* obstacle,
                                 segcircle_impact* impact) {
  return give(first_impact_in(view_of(scene), traveller_of<Point>(THE_MOVER)), obstacle, impact);
}

int segcircle_scene_nearest(const segcircle_scene* scene, FIRST_WALL, size_t* obstacle,
                            double* clearance) {
  return give(detail::nearest_in<Point>(view_of(scene), THE_FIRST_WALL), obstacle, clearance);
}

size_t segcircle_scene_bounce(const segcircle_scene* scene, MOVER, segcircle_move* move,
                              segcircle_turn* turns, size_t room) {
  return give_move<Point>(scene, THE_MOVER, detail::Response::bounce, move, turns, room);
}

size_t segcircle_scene_slide(const segcircle_scene* scene, MOVER, segcircle_move* move,
                             segcircle_turn* turns, size_t room) {
  return give_move<Point>(scene, THE_MOVER, detail::Response::slide, move, turns, room);
}

}  // extern "C"
}  // namespace segcircle
