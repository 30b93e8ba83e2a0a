/* The C interface: exact tests of a segment or a ray against a circle or a sphere. C99; link
 * segcircle_c.
 *
 * Each function is the one of that name in <segcircle/segcircle.hpp>. The segment runs from
 * (x1, y1) to (x2, y2); the `_ray` forms take an origin (x, y) and a direction (dx, dy). NaN, an
 * infinity or a negative radius meets nothing. Any out-pointer may be null, and is left alone where
 * there is no result. */
#ifndef SEGCIRCLE_H
#define SEGCIRCLE_H

#include <stdint.h>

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
  SEGCIRCLE_PROBLEM_NEGATIVE_RADIUS = 2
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

#ifdef __cplusplus
}
#endif

#endif
