/* The C interface: exact tests of segments, rays and moving shapes against circles, spheres,
 * walls, capsules and arcs. C99; link segcircle_c.
 *
 * Each function is the one of that name in <segcircle/segcircle.hpp>. The segment runs from
 * (x1, y1) to (x2, y2); the `_ray` forms take an origin (x, y) and a direction (dx, dy). NaN, an
 * infinity or a negative radius meets nothing. Any out-pointer may be null, and is left alone where
 * there is no result. */
#ifndef SEGCIRCLE_H
#define SEGCIRCLE_H

#include <stddef.h>
#include <stdint.h>

#include "segcircle/version.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
  SEGCIRCLE_CONTACT_APART = 0,
  SEGCIRCLE_CONTACT_TOUCH = 1,
  SEGCIRCLE_CONTACT_OVERLAP = 2,
  SEGCIRCLE_CONTACT_INVALID = 3
};
enum { SEGCIRCLE_SIDE_INSIDE = 0, SEGCIRCLE_SIDE_ON = 1, SEGCIRCLE_SIDE_OUTSIDE = 2 };
enum {
  SEGCIRCLE_PROBLEM_NONE = 0,
  SEGCIRCLE_PROBLEM_NOT_FINITE = 1,
  SEGCIRCLE_PROBLEM_NEGATIVE_RADIUS = 2,
  SEGCIRCLE_PROBLEM_MIDDLE_BEYOND_END = 3,
  SEGCIRCLE_PROBLEM_WRONG_SHAPES = -1 /* The query takes no such pair of `segcircle_shape`. */
};

/* What a cast reports when it starts inside. With any other value, it hits nothing. */
enum {
  SEGCIRCLE_START_INSIDE_HIT = 0,
  SEGCIRCLE_START_INSIDE_EXIT = 1,
  SEGCIRCLE_START_INSIDE_IGNORE = 2
};

typedef struct segcircle_point {
  double x, y;
} segcircle_point;

typedef struct segcircle_vector {
  double x, y;
} segcircle_vector;

typedef struct segcircle_segment {
  segcircle_point start, end;
} segcircle_segment;

typedef struct segcircle_ray {
  segcircle_point origin;
  segcircle_vector direction;
} segcircle_ray;

typedef struct segcircle_box {
  segcircle_point min, max;
} segcircle_box;

typedef struct segcircle_relation {
  int32_t contact;    /* SEGCIRCLE_CONTACT_... */
  int32_t start, end; /* SEGCIRCLE_SIDE_... */
  int32_t crossings;
} segcircle_relation;

typedef struct segcircle_nearest {
  double t;
  segcircle_point point;
  double distance;
} segcircle_nearest;

typedef struct segcircle_crossing {
  double t;
  segcircle_point point;
} segcircle_crossing;

typedef struct segcircle_hit {
  double t;
  segcircle_point point;
  segcircle_vector normal, reflected;
  int32_t started_inside;
} segcircle_hit;

/* 1 if the segment meets the closed disk, else 0. */
int segcircle_intersects(double x1, double y1, double x2, double y2, double cx, double cy,
                         double r);

/* 1 if it meets the outline, else 0. */
int segcircle_intersects_outline(double x1, double y1, double x2, double y2, double cx, double cy,
                                 double r);

void segcircle_classify(double x1, double y1, double x2, double y2, double cx, double cy, double r,
                        segcircle_relation* relation);

/* Returns a SEGCIRCLE_PROBLEM_... */
int segcircle_validate(double x1, double y1, double x2, double y2, double cx, double cy, double r);

/* The point nearest to (px, py). NaN for invalid input. */
void segcircle_find_nearest(double x1, double y1, double x2, double y2, double px, double py,
                            segcircle_nearest* nearest);

/* Returns how many it wrote: 0, 1 or 2. */
int segcircle_find_crossings(double x1, double y1, double x2, double y2, double cx, double cy,
                             double r, segcircle_crossing crossings[2]);

/* These three return 1 if there is a result, else 0. */
int segcircle_raycast(double x1, double y1, double x2, double y2, double cx, double cy, double r,
                      int start_inside, segcircle_hit* hit);
int segcircle_incidence_angle(double x1, double y1, double x2, double y2, double cx, double cy,
                              double r, int start_inside, double* radians);
int segcircle_bounce_off(double x1, double y1, double x2, double y2, double cx, double cy, double r,
                         segcircle_segment* rest);

void segcircle_bounding_box(double x1, double y1, double x2, double y2, segcircle_box* box);
void segcircle_bounding_box_circle(double cx, double cy, double r, segcircle_box* box);

int segcircle_intersects_ray(double x, double y, double dx, double dy, double cx, double cy,
                             double r);
int segcircle_intersects_outline_ray(double x, double y, double dx, double dy, double cx, double cy,
                                     double r);
void segcircle_classify_ray(double x, double y, double dx, double dy, double cx, double cy,
                            double r, segcircle_relation* relation);
int segcircle_validate_ray(double x, double y, double dx, double dy, double cx, double cy,
                           double r);
void segcircle_find_nearest_ray(double x, double y, double dx, double dy, double px, double py,
                                segcircle_nearest* nearest);
int segcircle_find_crossings_ray(double x, double y, double dx, double dy, double cx, double cy,
                                 double r, segcircle_crossing crossings[2]);
int segcircle_raycast_ray(double x, double y, double dx, double dy, double cx, double cy, double r,
                          int start_inside, segcircle_hit* hit);
int segcircle_incidence_angle_ray(double x, double y, double dx, double dy, double cx, double cy,
                                  double r, int start_inside, double* radians);
int segcircle_bounce_off_ray(double x, double y, double dx, double dy, double cx, double cy,
                             double r, segcircle_ray* rest);
void segcircle_bounding_box_ray(double x, double y, double dx, double dy, segcircle_box* box);

/* Spheres: the same with a z, as in <segcircle/space.hpp>. */

typedef struct segcircle_space_point {
  double x, y, z;
} segcircle_space_point;

typedef struct segcircle_space_vector {
  double x, y, z;
} segcircle_space_vector;

typedef struct segcircle_space_segment {
  segcircle_space_point start, end;
} segcircle_space_segment;

typedef struct segcircle_space_ray {
  segcircle_space_point origin;
  segcircle_space_vector direction;
} segcircle_space_ray;

typedef struct segcircle_space_box {
  segcircle_space_point min, max;
} segcircle_space_box;

typedef struct segcircle_space_nearest {
  double t;
  segcircle_space_point point;
  double distance;
} segcircle_space_nearest;

typedef struct segcircle_space_crossing {
  double t;
  segcircle_space_point point;
} segcircle_space_crossing;

typedef struct segcircle_space_hit {
  double t;
  segcircle_space_point point;
  segcircle_space_vector normal, reflected;
  int32_t started_inside;
} segcircle_space_hit;

int segcircle_space_intersects(double x1, double y1, double z1, double x2, double y2, double z2,
                               double cx, double cy, double cz, double r);
int segcircle_space_intersects_outline(double x1, double y1, double z1, double x2, double y2,
                                       double z2, double cx, double cy, double cz, double r);
void segcircle_space_classify(double x1, double y1, double z1, double x2, double y2, double z2,
                              double cx, double cy, double cz, double r,
                              segcircle_relation* relation);
int segcircle_space_validate(double x1, double y1, double z1, double x2, double y2, double z2,
                             double cx, double cy, double cz, double r);
void segcircle_space_find_nearest(double x1, double y1, double z1, double x2, double y2, double z2,
                                  double px, double py, double pz,
                                  segcircle_space_nearest* nearest);
int segcircle_space_find_crossings(double x1, double y1, double z1, double x2, double y2, double z2,
                                   double cx, double cy, double cz, double r,
                                   segcircle_space_crossing crossings[2]);
int segcircle_space_raycast(double x1, double y1, double z1, double x2, double y2, double z2,
                            double cx, double cy, double cz, double r, int start_inside,
                            segcircle_space_hit* hit);
int segcircle_space_incidence_angle(double x1, double y1, double z1, double x2, double y2,
                                    double z2, double cx, double cy, double cz, double r,
                                    int start_inside, double* radians);
int segcircle_space_bounce_off(double x1, double y1, double z1, double x2, double y2, double z2,
                               double cx, double cy, double cz, double r,
                               segcircle_space_segment* rest);
void segcircle_space_bounding_box(double x1, double y1, double z1, double x2, double y2, double z2,
                                  segcircle_space_box* box);
void segcircle_space_bounding_box_sphere(double cx, double cy, double cz, double r,
                                         segcircle_space_box* box);

int segcircle_space_intersects_ray(double x, double y, double z, double dx, double dy, double dz,
                                   double cx, double cy, double cz, double r);
int segcircle_space_intersects_outline_ray(double x, double y, double z, double dx, double dy,
                                           double dz, double cx, double cy, double cz, double r);
void segcircle_space_classify_ray(double x, double y, double z, double dx, double dy, double dz,
                                  double cx, double cy, double cz, double r,
                                  segcircle_relation* relation);
int segcircle_space_validate_ray(double x, double y, double z, double dx, double dy, double dz,
                                 double cx, double cy, double cz, double r);
void segcircle_space_find_nearest_ray(double x, double y, double z, double dx, double dy, double dz,
                                      double px, double py, double pz,
                                      segcircle_space_nearest* nearest);
int segcircle_space_find_crossings_ray(double x, double y, double z, double dx, double dy,
                                       double dz, double cx, double cy, double cz, double r,
                                       segcircle_space_crossing crossings[2]);
int segcircle_space_raycast_ray(double x, double y, double z, double dx, double dy, double dz,
                                double cx, double cy, double cz, double r, int start_inside,
                                segcircle_space_hit* hit);
int segcircle_space_incidence_angle_ray(double x, double y, double z, double dx, double dy,
                                        double dz, double cx, double cy, double cz, double r,
                                        int start_inside, double* radians);
int segcircle_space_bounce_off_ray(double x, double y, double z, double dx, double dy, double dz,
                                   double cx, double cy, double cz, double r,
                                   segcircle_space_ray* rest);
void segcircle_space_bounding_box_ray(double x, double y, double z, double dx, double dy, double dz,
                                      segcircle_space_box* box);

/* Impacts, as in <segcircle/motion.hpp>. A circle of radius r1 moves from (x1, y1) to (x2, y2). Its
 * target is a still circle; with `_moving`, one that goes from (x3, y3) to (x4, y4); and with
 * `_wall`, the points within r2 of that segment. A name that a segment's query has too gains
 * `_mover`. */

typedef struct segcircle_moving_circle {
  segcircle_segment path;
  double radius;
} segcircle_moving_circle;

typedef struct segcircle_impact {
  double t;
  segcircle_point center, point;
  segcircle_vector normal, reflected;
  int32_t approaching, started_inside;
} segcircle_impact;

int segcircle_collides(double x1, double y1, double x2, double y2, double r1, double cx, double cy,
                       double r2);
int segcircle_find_impact(double x1, double y1, double x2, double y2, double r1, double cx,
                          double cy, double r2, segcircle_impact* impact);
int segcircle_bounce_off_mover(double x1, double y1, double x2, double y2, double r1, double cx,
                               double cy, double r2, segcircle_moving_circle* rest);
void segcircle_classify_mover(double x1, double y1, double x2, double y2, double r1, double cx,
                              double cy, double r2, segcircle_relation* relation);
int segcircle_validate_mover(double x1, double y1, double x2, double y2, double r1, double cx,
                             double cy, double r2);

int segcircle_collides_moving(double x1, double y1, double x2, double y2, double r1, double x3,
                              double y3, double x4, double y4, double r2);
int segcircle_find_impact_moving(double x1, double y1, double x2, double y2, double r1, double x3,
                                 double y3, double x4, double y4, double r2,
                                 segcircle_impact* impact);
void segcircle_classify_mover_moving(double x1, double y1, double x2, double y2, double r1,
                                     double x3, double y3, double x4, double y4, double r2,
                                     segcircle_relation* relation);
int segcircle_validate_mover_moving(double x1, double y1, double x2, double y2, double r1,
                                    double x3, double y3, double x4, double y4, double r2);

int segcircle_collides_wall(double x1, double y1, double x2, double y2, double r1, double x3,
                            double y3, double x4, double y4, double r2);
int segcircle_find_impact_wall(double x1, double y1, double x2, double y2, double r1, double x3,
                               double y3, double x4, double y4, double r2,
                               segcircle_impact* impact);
int segcircle_bounce_off_mover_wall(double x1, double y1, double x2, double y2, double r1,
                                    double x3, double y3, double x4, double y4, double r2,
                                    segcircle_moving_circle* rest);
void segcircle_classify_mover_wall(double x1, double y1, double x2, double y2, double r1, double x3,
                                   double y3, double x4, double y4, double r2,
                                   segcircle_relation* relation);
int segcircle_validate_mover_wall(double x1, double y1, double x2, double y2, double r1, double x3,
                                  double y3, double x4, double y4, double r2);

typedef struct segcircle_space_moving_sphere {
  segcircle_space_segment path;
  double radius;
} segcircle_space_moving_sphere;

typedef struct segcircle_space_impact {
  double t;
  segcircle_space_point center, point;
  segcircle_space_vector normal, reflected;
  int32_t approaching, started_inside;
} segcircle_space_impact;

int segcircle_space_collides(double x1, double y1, double z1, double x2, double y2, double z2,
                             double r1, double cx, double cy, double cz, double r2);
int segcircle_space_find_impact(double x1, double y1, double z1, double x2, double y2, double z2,
                                double r1, double cx, double cy, double cz, double r2,
                                segcircle_space_impact* impact);
int segcircle_space_bounce_off_mover(double x1, double y1, double z1, double x2, double y2,
                                     double z2, double r1, double cx, double cy, double cz,
                                     double r2, segcircle_space_moving_sphere* rest);
void segcircle_space_classify_mover(double x1, double y1, double z1, double x2, double y2,
                                    double z2, double r1, double cx, double cy, double cz,
                                    double r2, segcircle_relation* relation);
int segcircle_space_validate_mover(double x1, double y1, double z1, double x2, double y2, double z2,
                                   double r1, double cx, double cy, double cz, double r2);

int segcircle_space_collides_moving(double x1, double y1, double z1, double x2, double y2,
                                    double z2, double r1, double x3, double y3, double z3,
                                    double x4, double y4, double z4, double r2);
int segcircle_space_find_impact_moving(double x1, double y1, double z1, double x2, double y2,
                                       double z2, double r1, double x3, double y3, double z3,
                                       double x4, double y4, double z4, double r2,
                                       segcircle_space_impact* impact);
void segcircle_space_classify_mover_moving(double x1, double y1, double z1, double x2, double y2,
                                           double z2, double r1, double x3, double y3, double z3,
                                           double x4, double y4, double z4, double r2,
                                           segcircle_relation* relation);
int segcircle_space_validate_mover_moving(double x1, double y1, double z1, double x2, double y2,
                                          double z2, double r1, double x3, double y3, double z3,
                                          double x4, double y4, double z4, double r2);

/* A mover against a capsule, which is a wall in space; and the box of all that a mover sweeps. */

void segcircle_bounding_box_mover(double x1, double y1, double x2, double y2, double r1,
                                  segcircle_box* box);
int segcircle_space_collides_capsule(double x1, double y1, double z1, double x2, double y2,
                                     double z2, double r1, double x3, double y3, double z3,
                                     double x4, double y4, double z4, double r2);
int segcircle_space_find_impact_capsule(double x1, double y1, double z1, double x2, double y2,
                                        double z2, double r1, double x3, double y3, double z3,
                                        double x4, double y4, double z4, double r2,
                                        segcircle_space_impact* impact);
void segcircle_space_classify_mover_capsule(double x1, double y1, double z1, double x2, double y2,
                                            double z2, double r1, double x3, double y3, double z3,
                                            double x4, double y4, double z4, double r2,
                                            segcircle_relation* relation);
int segcircle_space_validate_mover_capsule(double x1, double y1, double z1, double x2, double y2,
                                           double z2, double r1, double x3, double y3, double z3,
                                           double x4, double y4, double z4, double r2);
int segcircle_space_bounce_off_mover_capsule(double x1, double y1, double z1, double x2, double y2,
                                             double z2, double r1, double x3, double y3, double z3,
                                             double x4, double y4, double z4, double r2,
                                             segcircle_space_moving_sphere* rest);
void segcircle_space_bounding_box_mover(double x1, double y1, double z1, double x2, double y2,
                                        double z2, double r1, segcircle_space_box* box);

/* Segments and rays against a wall or a capsule: the points within r2 of the segment from 3 to 4.
 */

int segcircle_intersects_wall(double x1, double y1, double x2, double y2, double x3, double y3,
                              double x4, double y4, double r2);
void segcircle_classify_wall(double x1, double y1, double x2, double y2, double x3, double y3,
                             double x4, double y4, double r2, segcircle_relation* relation);
int segcircle_validate_wall(double x1, double y1, double x2, double y2, double x3, double y3,
                            double x4, double y4, double r2);
int segcircle_raycast_wall(double x1, double y1, double x2, double y2, double x3, double y3,
                           double x4, double y4, double r2, int start_inside, segcircle_hit* hit);
int segcircle_intersects_wall_ray(double x, double y, double dx, double dy, double x3, double y3,
                                  double x4, double y4, double r2);
void segcircle_classify_wall_ray(double x, double y, double dx, double dy, double x3, double y3,
                                 double x4, double y4, double r2, segcircle_relation* relation);
int segcircle_validate_wall_ray(double x, double y, double dx, double dy, double x3, double y3,
                                double x4, double y4, double r2);
int segcircle_raycast_wall_ray(double x, double y, double dx, double dy, double x3, double y3,
                               double x4, double y4, double r2, int start_inside,
                               segcircle_hit* hit);
void segcircle_bounding_box_wall(double x3, double y3, double x4, double y4, double r2,
                                 segcircle_box* box);
int segcircle_space_intersects_capsule(double x1, double y1, double z1, double x2, double y2,
                                       double z2, double x3, double y3, double z3, double x4,
                                       double y4, double z4, double r2);
void segcircle_space_classify_capsule(double x1, double y1, double z1, double x2, double y2,
                                      double z2, double x3, double y3, double z3, double x4,
                                      double y4, double z4, double r2,
                                      segcircle_relation* relation);
int segcircle_space_validate_capsule(double x1, double y1, double z1, double x2, double y2,
                                     double z2, double x3, double y3, double z3, double x4,
                                     double y4, double z4, double r2);
int segcircle_space_raycast_capsule(double x1, double y1, double z1, double x2, double y2,
                                    double z2, double x3, double y3, double z3, double x4,
                                    double y4, double z4, double r2, int start_inside,
                                    segcircle_space_hit* hit);
int segcircle_space_intersects_capsule_ray(double x, double y, double z, double dx, double dy,
                                           double dz, double x3, double y3, double z3, double x4,
                                           double y4, double z4, double r2);
void segcircle_space_classify_capsule_ray(double x, double y, double z, double dx, double dy,
                                          double dz, double x3, double y3, double z3, double x4,
                                          double y4, double z4, double r2,
                                          segcircle_relation* relation);
int segcircle_space_validate_capsule_ray(double x, double y, double z, double dx, double dy,
                                         double dz, double x3, double y3, double z3, double x4,
                                         double y4, double z4, double r2);
int segcircle_space_raycast_capsule_ray(double x, double y, double z, double dx, double dy,
                                        double dz, double x3, double y3, double z3, double x4,
                                        double y4, double z4, double r2, int start_inside,
                                        segcircle_space_hit* hit);
void segcircle_space_bounding_box_capsule(double x3, double y3, double z3, double x4, double y4,
                                          double z4, double r2, segcircle_space_box* box);

/* How near two walls or capsules come. A segment has a radius of 0, a circle or a sphere has equal
 * ends, and a point has both. For invalid input the clearance is NaN. */

double segcircle_clearance(double x1, double y1, double x2, double y2, double r1, double x3,
                           double y3, double x4, double y4, double r2);
int segcircle_is_within(double x1, double y1, double x2, double y2, double r1, double x3, double y3,
                        double x4, double y4, double r2, double distance);
double segcircle_space_clearance(double x1, double y1, double z1, double x2, double y2, double z2,
                                 double r1, double x3, double y3, double z3, double x4, double y4,
                                 double z4, double r2);
int segcircle_space_is_within(double x1, double y1, double z1, double x2, double y2, double z2,
                              double r1, double x3, double y3, double z3, double x4, double y4,
                              double z4, double r2, double distance);

/* Scenes, as in <segcircle/scene.hpp>. A scene never changes, so any thread may ask it. */

typedef struct segcircle_circle {
  segcircle_point center;
  double radius;
} segcircle_circle;

typedef struct segcircle_wall {
  segcircle_segment axis;
  double radius;
} segcircle_wall;

typedef struct segcircle_scene segcircle_scene;

/* Copies the obstacles, which number from 0, the circles first. Returns null if memory runs out, or
 * if an array is null and its count is not 0. A null scene meets nothing, and may be freed. */
segcircle_scene* segcircle_scene_new(const segcircle_circle* circles, size_t circle_count,
                                     const segcircle_wall* walls, size_t wall_count);
void segcircle_scene_free(segcircle_scene* scene);

/* Each returns a new scene that shares the index of `scene`, or null as above. Free both, in any
 * order. `with` has more obstacles, numbered after the rest. `only` sees those whose byte is not 0;
 * it copies the mask, and returns null unless `size` is the number of obstacles. */
segcircle_scene* segcircle_scene_with(const segcircle_scene* scene, const segcircle_circle* circles,
                                      size_t circle_count, const segcircle_wall* walls,
                                      size_t wall_count);
segcircle_scene* segcircle_scene_only(const segcircle_scene* scene, const uint8_t* mask,
                                      size_t size);

int segcircle_scene_any_hit(const segcircle_scene* scene, double x1, double y1, double x2,
                            double y2);
int segcircle_scene_any_hit_ray(const segcircle_scene* scene, double x, double y, double dx,
                                double dy);
int segcircle_scene_any_hit_mover(const segcircle_scene* scene, double x1, double y1, double x2,
                                  double y2, double r1);

/* These return how many obstacles the path meets. If `obstacles` has `room` for them all, it holds
 * them in ascending order; if not, ask again with more. */
size_t segcircle_scene_find_hits(const segcircle_scene* scene, double x1, double y1, double x2,
                                 double y2, size_t* obstacles, size_t room);
size_t segcircle_scene_find_hits_ray(const segcircle_scene* scene, double x, double y, double dx,
                                     double dy, size_t* obstacles, size_t room);
size_t segcircle_scene_find_hits_mover(const segcircle_scene* scene, double x1, double y1,
                                       double x2, double y2, double r1, size_t* obstacles,
                                       size_t room);

/* These return 1 if there is a result, else 0. `obstacle` may be a wall's number. `nearest` takes
 * its shape as `segcircle_clearance` does. */
int segcircle_scene_first_hit(const segcircle_scene* scene, double x1, double y1, double x2,
                              double y2, int start_inside, size_t* obstacle, segcircle_hit* hit);
int segcircle_scene_first_hit_ray(const segcircle_scene* scene, double x, double y, double dx,
                                  double dy, int start_inside, size_t* obstacle,
                                  segcircle_hit* hit);
int segcircle_scene_first_impact(const segcircle_scene* scene, double x1, double y1, double x2,
                                 double y2, double r1, size_t* obstacle, segcircle_impact* impact);
int segcircle_scene_nearest(const segcircle_scene* scene, double x1, double y1, double x2,
                            double y2, double r1, size_t* obstacle, double* clearance);

typedef struct segcircle_turn {
  size_t obstacle;
  segcircle_point center;
  segcircle_vector normal;
} segcircle_turn;

typedef struct segcircle_move {
  segcircle_point end;
  segcircle_vector motion;
  int32_t cut_short;
} segcircle_move;

/* These return how many turns the move made, and write the first `room` of them. */
size_t segcircle_scene_bounce(const segcircle_scene* scene, double x1, double y1, double x2,
                              double y2, double r1, segcircle_move* move, segcircle_turn* turns,
                              size_t room);
size_t segcircle_scene_slide(const segcircle_scene* scene, double x1, double y1, double x2,
                             double y2, double r1, segcircle_move* move, segcircle_turn* turns,
                             size_t room);

/* The same in space, of spheres and capsules. */

typedef struct segcircle_space_sphere {
  segcircle_space_point center;
  double radius;
} segcircle_space_sphere;

typedef struct segcircle_space_capsule {
  segcircle_space_segment axis;
  double radius;
} segcircle_space_capsule;

typedef struct segcircle_space_scene segcircle_space_scene;

segcircle_space_scene* segcircle_space_scene_new(const segcircle_space_sphere* spheres,
                                                 size_t sphere_count,
                                                 const segcircle_space_capsule* capsules,
                                                 size_t capsule_count);
void segcircle_space_scene_free(segcircle_space_scene* scene);
segcircle_space_scene* segcircle_space_scene_with(const segcircle_space_scene* scene,
                                                  const segcircle_space_sphere* spheres,
                                                  size_t sphere_count,
                                                  const segcircle_space_capsule* capsules,
                                                  size_t capsule_count);
segcircle_space_scene* segcircle_space_scene_only(const segcircle_space_scene* scene,
                                                  const uint8_t* mask, size_t size);
int segcircle_space_scene_any_hit(const segcircle_space_scene* scene, double x1, double y1,
                                  double z1, double x2, double y2, double z2);
size_t segcircle_space_scene_find_hits(const segcircle_space_scene* scene, double x1, double y1,
                                       double z1, double x2, double y2, double z2,
                                       size_t* obstacles, size_t room);
int segcircle_space_scene_first_hit(const segcircle_space_scene* scene, double x1, double y1,
                                    double z1, double x2, double y2, double z2, int start_inside,
                                    size_t* obstacle, segcircle_space_hit* hit);
int segcircle_space_scene_any_hit_ray(const segcircle_space_scene* scene, double x, double y,
                                      double z, double dx, double dy, double dz);
size_t segcircle_space_scene_find_hits_ray(const segcircle_space_scene* scene, double x, double y,
                                           double z, double dx, double dy, double dz,
                                           size_t* obstacles, size_t room);
int segcircle_space_scene_first_hit_ray(const segcircle_space_scene* scene, double x, double y,
                                        double z, double dx, double dy, double dz, int start_inside,
                                        size_t* obstacle, segcircle_space_hit* hit);
int segcircle_space_scene_any_hit_mover(const segcircle_space_scene* scene, double x1, double y1,
                                        double z1, double x2, double y2, double z2, double r1);
size_t segcircle_space_scene_find_hits_mover(const segcircle_space_scene* scene, double x1,
                                             double y1, double z1, double x2, double y2, double z2,
                                             double r1, size_t* obstacles, size_t room);
int segcircle_space_scene_first_impact(const segcircle_space_scene* scene, double x1, double y1,
                                       double z1, double x2, double y2, double z2, double r1,
                                       size_t* obstacle, segcircle_space_impact* impact);
int segcircle_space_scene_nearest(const segcircle_space_scene* scene, double x1, double y1,
                                  double z1, double x2, double y2, double z2, double r1,
                                  size_t* obstacle, double* clearance);

typedef struct segcircle_space_turn {
  size_t obstacle;
  segcircle_space_point center;
  segcircle_space_vector normal;
} segcircle_space_turn;

typedef struct segcircle_space_move {
  segcircle_space_point end;
  segcircle_space_vector motion;
  int32_t cut_short;
} segcircle_space_move;

size_t segcircle_space_scene_bounce(const segcircle_space_scene* scene, double x1, double y1,
                                    double z1, double x2, double y2, double z2, double r1,
                                    segcircle_space_move* move, segcircle_space_turn* turns,
                                    size_t room);
size_t segcircle_space_scene_slide(const segcircle_space_scene* scene, double x1, double y1,
                                   double z1, double x2, double y2, double z2, double r1,
                                   segcircle_space_move* move, segcircle_space_turn* turns,
                                   size_t room);

/* Arcs, as in <segcircle/arc.hpp>. Each function takes the pairs of shapes that its query does, in
 * either order. Any other pair is invalid, and so meets nothing. */

/* Beside each kind are its `numbers`. */
enum {
  SEGCIRCLE_SHAPE_POINT = 1,    /* x, y */
  SEGCIRCLE_SHAPE_SEGMENT = 2,  /* x1, y1, x2, y2 */
  SEGCIRCLE_SHAPE_RAY = 3,      /* x, y, dx, dy */
  SEGCIRCLE_SHAPE_CIRCLE = 4,   /* cx, cy, r */
  SEGCIRCLE_SHAPE_WALL = 5,     /* x1, y1, x2, y2, r */
  SEGCIRCLE_SHAPE_ARC = 6,      /* its start, middle and end: ax, ay, mx, my, bx, by */
  SEGCIRCLE_SHAPE_BULGE_ARC = 7 /* ax, ay, bx, by, bulge */
};

typedef struct segcircle_shape {
  int32_t kind; /* SEGCIRCLE_SHAPE_... */
  double numbers[6];
} segcircle_shape;

typedef struct segcircle_arc_nearest {
  segcircle_point point;
  double distance;
} segcircle_arc_nearest;

int segcircle_arc_intersects(const segcircle_shape* a, const segcircle_shape* b);

/* Returns how many it wrote. If they share a stretch that is 0, and `overlaps` is set to 1. */
int segcircle_arc_find_crossings(const segcircle_shape* a, const segcircle_shape* b,
                                 segcircle_crossing crossings[2], int32_t* overlaps);

void segcircle_arc_find_nearest(const segcircle_shape* arc, double px, double py,
                                segcircle_arc_nearest* nearest);
double segcircle_arc_clearance(const segcircle_shape* a, const segcircle_shape* b);
int segcircle_arc_is_within(const segcircle_shape* a, const segcircle_shape* b, double distance);
int segcircle_arc_validate(const segcircle_shape* a, const segcircle_shape* b);

#ifdef __cplusplus
}
#endif

#endif
