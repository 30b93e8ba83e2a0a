// The C interface: each function builds the shapes, asks the library, and copies the answer out.
#include "results.hpp"

using namespace segcircle;
using namespace segcircle::c;

// A point's coordinates, as parameters and as a value: (c, ) names cx and cy, and (, 1) x1 and y1.
#define PLANE_PARAMETERS(before, after) double before##x##after, double before##y##after
#define SPACE_PARAMETERS(before, after) PLANE_PARAMETERS(before, after), double before##z##after
#define PLANE_VALUE(before, after) {before##x##after, before##y##after}
#define SPACE_VALUE(before, after) {before##x##after, before##y##after, before##z##after}

#define SEGMENT(POINT) POINT(, 1), POINT(, 2)
#define RAY(POINT) POINT(, ), POINT(d, )

// Defines the ten queries of one kind of path in one dimension. The header declares them in full.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define DEFINE_QUERIES(prefix, suffix, Path, CPath, PATH, PARAMETERS, VALUE)                       \
  int prefix##intersects##suffix(PATH(PARAMETERS), PARAMETERS(c, ), double r) {                    \
    return intersects(Path{PATH(VALUE)}, {VALUE(c, ), r});                                         \
  }                                                                                                \
  int prefix##intersects_outline##suffix(PATH(PARAMETERS), PARAMETERS(c, ), double r) {            \
    return intersects_outline(Path{PATH(VALUE)}, {VALUE(c, ), r});                                 \
  }                                                                                                \
  void prefix##classify##suffix(PATH(PARAMETERS), PARAMETERS(c, ), double r,                       \
                                segcircle_relation* relation) {                                    \
    give(classify(Path{PATH(VALUE)}, {VALUE(c, ), r}), relation);                                  \
  }                                                                                                \
  int prefix##validate##suffix(PATH(PARAMETERS), PARAMETERS(c, ), double r) {                      \
    return code(validate(Path{PATH(VALUE)}, {VALUE(c, ), r}));                                     \
  }                                                                                                \
  void prefix##find_nearest##suffix(PATH(PARAMETERS), PARAMETERS(p, ), prefix##nearest* nearest) { \
    give(find_nearest(Path{PATH(VALUE)}, VALUE(p, )), nearest);                                    \
  }                                                                                                \
  int prefix##find_crossings##suffix(PATH(PARAMETERS), PARAMETERS(c, ), double r,                  \
                                     prefix##crossing crossings[2]) {                              \
    return give_each(find_crossings(Path{PATH(VALUE)}, {VALUE(c, ), r}), crossings);               \
  }                                                                                                \
  int prefix##raycast##suffix(PATH(PARAMETERS), PARAMETERS(c, ), double r, int start_inside,       \
                              prefix##hit* hit) {                                                  \
    if (!is_start_inside(start_inside)) return 0;                                                  \
    return give(raycast(Path{PATH(VALUE)}, {VALUE(c, ), r}, StartInside{start_inside}), hit);      \
  }                                                                                                \
  int prefix##incidence_angle##suffix(PATH(PARAMETERS), PARAMETERS(c, ), double r,                 \
                                      int start_inside, double* radians) {                         \
    if (!is_start_inside(start_inside)) return 0;                                                  \
    return give(incidence_angle(Path{PATH(VALUE)}, {VALUE(c, ), r}, StartInside{start_inside}),    \
                radians);                                                                          \
  }                                                                                                \
  int prefix##bounce_off##suffix(PATH(PARAMETERS), PARAMETERS(c, ), double r,                      \
                                 prefix##CPath* rest) {                                            \
    return give(bounce_off(Path{PATH(VALUE)}, {VALUE(c, ), r}), rest);                             \
  }                                                                                                \
  void prefix##bounding_box##suffix(PATH(PARAMETERS), prefix##box* box) {                          \
    give(bounding_box(Path{PATH(VALUE)}), box);                                                    \
  }

#define MOVER_PARAMETERS(POINT) POINT(, 1), POINT(, 2), double r1
#define MOVER_VALUE(POINT) {{POINT(, 1), POINT(, 2)}, r1}
#define STILL_PARAMETERS(POINT) POINT(c, ), double r2
#define STILL_VALUE(POINT) {POINT(c, ), r2}
#define DRAWN_PARAMETERS(POINT) POINT(, 3), POINT(, 4), double r2
#define DRAWN_VALUE(POINT) {{POINT(, 3), POINT(, 4)}, r2}
#define INPUTS(TARGET, IN) MOVER_PARAMETERS(IN##_PARAMETERS), TARGET##_PARAMETERS(IN##_PARAMETERS)
#define SHAPES(Mover, Target, TARGET, IN) \
  Mover MOVER_VALUE(IN##_VALUE), Target TARGET##_VALUE(IN##_VALUE)

// Defines a mover's four queries for one kind of target in one dimension.
#define DEFINE_IMPACTS(prefix, suffix, Mover, Target, TARGET, IN)                         \
  int prefix##collides##suffix(INPUTS(TARGET, IN)) {                                      \
    return collides(SHAPES(Mover, Target, TARGET, IN));                                   \
  }                                                                                       \
  int prefix##find_impact##suffix(INPUTS(TARGET, IN), prefix##impact* impact) {           \
    return give(find_impact(SHAPES(Mover, Target, TARGET, IN)), impact);                  \
  }                                                                                       \
  void prefix##classify_mover##suffix(INPUTS(TARGET, IN), segcircle_relation* relation) { \
    give(classify(SHAPES(Mover, Target, TARGET, IN)), relation);                          \
  }                                                                                       \
  int prefix##validate_mover##suffix(INPUTS(TARGET, IN)) {                                \
    return code(validate(SHAPES(Mover, Target, TARGET, IN)));                             \
  }
// NOLINTEND(bugprone-macro-parentheses)

DEFINE_QUERIES(segcircle_, , Segment, segment, SEGMENT, PLANE_PARAMETERS, PLANE_VALUE)
DEFINE_QUERIES(segcircle_, _ray, Ray, ray, RAY, PLANE_PARAMETERS, PLANE_VALUE)
DEFINE_QUERIES(segcircle_space_, , space::Segment, segment, SEGMENT, SPACE_PARAMETERS, SPACE_VALUE)
DEFINE_QUERIES(segcircle_space_, _ray, space::Ray, ray, RAY, SPACE_PARAMETERS, SPACE_VALUE)

DEFINE_IMPACTS(segcircle_, , MovingCircle, Circle, STILL, PLANE)
DEFINE_IMPACTS(segcircle_, _moving, MovingCircle, MovingCircle, DRAWN, PLANE)
DEFINE_IMPACTS(segcircle_, _wall, MovingCircle, Wall, DRAWN, PLANE)
DEFINE_IMPACTS(segcircle_space_, , space::MovingSphere, space::Sphere, STILL, SPACE)
DEFINE_IMPACTS(segcircle_space_, _moving, space::MovingSphere, space::MovingSphere, DRAWN, SPACE)

int segcircle_bounce_off_mover(INPUTS(STILL, PLANE), segcircle_moving_circle* rest) {
  return give(bounce_off(SHAPES(MovingCircle, Circle, STILL, PLANE)), rest);
}

int segcircle_bounce_off_mover_wall(INPUTS(DRAWN, PLANE), segcircle_moving_circle* rest) {
  return give(bounce_off(SHAPES(MovingCircle, Wall, DRAWN, PLANE)), rest);
}

int segcircle_space_bounce_off_mover(INPUTS(STILL, SPACE), segcircle_space_moving_sphere* rest) {
  return give(bounce_off(SHAPES(space::MovingSphere, space::Sphere, STILL, SPACE)), rest);
}

void segcircle_bounding_box_circle(double cx, double cy, double r, segcircle_box* box) {
  give(bounding_box(Circle{{cx, cy}, r}), box);
}

void segcircle_space_bounding_box_sphere(double cx, double cy, double cz, double r,
                                         segcircle_space_box* box) {
  give(bounding_box(space::Sphere{{cx, cy, cz}, r}), box);
}
