// The C interface: each function builds the shapes, asks the library, and copies the answer out.
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "segcircle/motion.hpp"
#include "segcircle/segcircle.h"
#include "segcircle/space.hpp"

namespace {

using namespace segcircle;

template <class Enum>
constexpr std::int32_t code(Enum value) {
  return static_cast<std::int32_t>(value);
}

static_assert(code(Contact::apart) == SEGCIRCLE_CONTACT_APART &&
              code(Contact::touch) == SEGCIRCLE_CONTACT_TOUCH &&
              code(Contact::overlap) == SEGCIRCLE_CONTACT_OVERLAP &&
              code(Contact::invalid) == SEGCIRCLE_CONTACT_INVALID);
static_assert(code(Side::inside) == SEGCIRCLE_SIDE_INSIDE && code(Side::on) == SEGCIRCLE_SIDE_ON &&
              code(Side::outside) == SEGCIRCLE_SIDE_OUTSIDE);
static_assert(code(Problem::none) == SEGCIRCLE_PROBLEM_NONE &&
              code(Problem::not_finite) == SEGCIRCLE_PROBLEM_NOT_FINITE &&
              code(Problem::negative_radius) == SEGCIRCLE_PROBLEM_NEGATIVE_RADIUS);
static_assert(code(StartInside::hit) == SEGCIRCLE_START_INSIDE_HIT &&
              code(StartInside::exit) == SEGCIRCLE_START_INSIDE_EXIT &&
              code(StartInside::ignore) == SEGCIRCLE_START_INSIDE_IGNORE);

bool is_start_inside(int value) {
  return value >= SEGCIRCLE_START_INSIDE_HIT && value <= SEGCIRCLE_START_INSIDE_IGNORE;
}

// Each `put` copies an answer into its C twin, in either dimension.

void put(double number, double& out) { out = number; }

template <class From, class Out>
auto put(const From& point, Out& out) -> decltype(void(out.x)) {
  out = detail::as<Out>(point);
}

template <class From, class Out>
auto put(const From& segment, Out& out) -> decltype(void(out.end.x)) {
  put(segment.start, out.start);
  put(segment.end, out.end);
}

template <class From, class Out>
auto put(const From& ray, Out& out) -> decltype(void(out.origin)) {
  put(ray.origin, out.origin);
  put(ray.direction, out.direction);
}

template <class From, class Out>
auto put(const From& box, Out& out) -> decltype(void(out.min)) {
  put(box.min, out.min);
  put(box.max, out.max);
}

template <class From, class Out>
auto put(const From& nearest, Out& out) -> decltype(void(out.distance)) {
  out.t = nearest.t;
  put(nearest.point, out.point);
  out.distance = nearest.distance;
}

template <class From, class Out>
auto put(const From& mover, Out& out) -> decltype(void(out.path)) {
  put(mover.path, out.path);
  out.radius = mover.radius;
}

template <class From, class Out>
auto put(const From& hit, Out& out) -> decltype(void(out.reflected)) {
  if constexpr (std::is_same_v<From, Impact> || std::is_same_v<From, space::Impact>) {
    put(hit.center, out.center);
    out.approaching = hit.approaching;
  }
  out.t = hit.t;
  put(hit.point, out.point);
  put(hit.normal, out.normal);
  put(hit.reflected, out.reflected);
  out.started_inside = hit.started_inside;
}

void put(const Relation& relation, segcircle_relation& out) {
  out = {code(relation.contact), code(relation.start), code(relation.end), relation.crossings};
}

template <class Result, class Out>
void give(const Result& result, Out* out) {
  if (out != nullptr) put(result, *out);
}

template <class Result, class Out>
int give(const std::optional<Result>& result, Out* out) {
  if (result) give(*result, out);
  return result.has_value();
}

template <class Crossings, class Out>
int give_each(const Crossings& crossings, Out* out) {
  for (std::size_t i = 0; out != nullptr && i < crossings.size(); ++i) {
    out[i].t = crossings[i].t;
    put(crossings[i].point, out[i].point);
  }
  return static_cast<int>(crossings.size());
}

}  // namespace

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
