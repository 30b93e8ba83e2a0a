// The C interface: each function builds the shapes, asks the library, and copies the answer out.
#include <cstdint>
#include <optional>

#include "segcircle/segcircle.h"
#include "segcircle/segcircle.hpp"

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

double in_c(double number) { return number; }
segcircle_point in_c(const Point& point) { return {point.x, point.y}; }
segcircle_vector in_c(const Vector& vector) { return {vector.x, vector.y}; }
segcircle_segment in_c(const Segment& segment) { return {in_c(segment.start), in_c(segment.end)}; }
segcircle_ray in_c(const Ray& ray) { return {in_c(ray.origin), in_c(ray.direction)}; }
segcircle_box in_c(const Box& box) { return {in_c(box.min), in_c(box.max)}; }

segcircle_relation in_c(const Relation& relation) {
  return {code(relation.contact), code(relation.start), code(relation.end), relation.crossings};
}

segcircle_nearest in_c(const Nearest& nearest) {
  return {nearest.t, in_c(nearest.point), nearest.distance};
}

segcircle_hit in_c(const Hit& hit) {
  return {hit.t, in_c(hit.point), in_c(hit.normal), in_c(hit.reflected), hit.started_inside};
}

template <class Result, class Out>
void give(const Result& result, Out* out) {
  if (out != nullptr) *out = in_c(result);
}

template <class Result, class Out>
int give(const std::optional<Result>& result, Out* out) {
  if (result) give(*result, out);
  return result.has_value();
}

int give(const Crossings& crossings, segcircle_crossing* out) {
  if (out != nullptr) {
    for (const auto& [t, point] : crossings) *out++ = {t, in_c(point)};
  }
  return static_cast<int>(crossings.size());
}

}  // namespace

int segcircle_intersects(double x1, double y1, double x2, double y2, double cx, double cy,
                         double r) {
  return intersects(Segment{{x1, y1}, {x2, y2}}, {{cx, cy}, r});
}

int segcircle_intersects_outline(double x1, double y1, double x2, double y2, double cx, double cy,
                                 double r) {
  return intersects_outline(Segment{{x1, y1}, {x2, y2}}, {{cx, cy}, r});
}

void segcircle_classify(double x1, double y1, double x2, double y2, double cx, double cy, double r,
                        segcircle_relation* relation) {
  give(classify(Segment{{x1, y1}, {x2, y2}}, {{cx, cy}, r}), relation);
}

int segcircle_validate(double x1, double y1, double x2, double y2, double cx, double cy, double r) {
  return code(validate(Segment{{x1, y1}, {x2, y2}}, {{cx, cy}, r}));
}

void segcircle_find_nearest(double x1, double y1, double x2, double y2, double px, double py,
                            segcircle_nearest* nearest) {
  give(find_nearest(Segment{{x1, y1}, {x2, y2}}, {px, py}), nearest);
}

int segcircle_find_crossings(double x1, double y1, double x2, double y2, double cx, double cy,
                             double r, segcircle_crossing crossings[2]) {
  return give(find_crossings(Segment{{x1, y1}, {x2, y2}}, {{cx, cy}, r}), crossings);
}

int segcircle_raycast(double x1, double y1, double x2, double y2, double cx, double cy, double r,
                      int start_inside, segcircle_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(raycast(Segment{{x1, y1}, {x2, y2}}, {{cx, cy}, r}, StartInside{start_inside}), hit);
}

int segcircle_incidence_angle(double x1, double y1, double x2, double y2, double cx, double cy,
                              double r, int start_inside, double* radians) {
  if (!is_start_inside(start_inside)) return 0;
  return give(
      incidence_angle(Segment{{x1, y1}, {x2, y2}}, {{cx, cy}, r}, StartInside{start_inside}),
      radians);
}

int segcircle_bounce_off(double x1, double y1, double x2, double y2, double cx, double cy, double r,
                         segcircle_segment* rest) {
  return give(bounce_off(Segment{{x1, y1}, {x2, y2}}, {{cx, cy}, r}), rest);
}

void segcircle_bounding_box(double x1, double y1, double x2, double y2, segcircle_box* box) {
  give(bounding_box(Segment{{x1, y1}, {x2, y2}}), box);
}

int segcircle_intersects_ray(double x, double y, double dx, double dy, double cx, double cy,
                             double r) {
  return intersects(Ray{{x, y}, {dx, dy}}, {{cx, cy}, r});
}

int segcircle_intersects_outline_ray(double x, double y, double dx, double dy, double cx, double cy,
                                     double r) {
  return intersects_outline(Ray{{x, y}, {dx, dy}}, {{cx, cy}, r});
}

void segcircle_classify_ray(double x, double y, double dx, double dy, double cx, double cy,
                            double r, segcircle_relation* relation) {
  give(classify(Ray{{x, y}, {dx, dy}}, {{cx, cy}, r}), relation);
}

int segcircle_validate_ray(double x, double y, double dx, double dy, double cx, double cy,
                           double r) {
  return code(validate(Ray{{x, y}, {dx, dy}}, {{cx, cy}, r}));
}

void segcircle_find_nearest_ray(double x, double y, double dx, double dy, double px, double py,
                                segcircle_nearest* nearest) {
  give(find_nearest(Ray{{x, y}, {dx, dy}}, {px, py}), nearest);
}

int segcircle_find_crossings_ray(double x, double y, double dx, double dy, double cx, double cy,
                                 double r, segcircle_crossing crossings[2]) {
  return give(find_crossings(Ray{{x, y}, {dx, dy}}, {{cx, cy}, r}), crossings);
}

int segcircle_raycast_ray(double x, double y, double dx, double dy, double cx, double cy, double r,
                          int start_inside, segcircle_hit* hit) {
  if (!is_start_inside(start_inside)) return 0;
  return give(raycast(Ray{{x, y}, {dx, dy}}, {{cx, cy}, r}, StartInside{start_inside}), hit);
}

int segcircle_incidence_angle_ray(double x, double y, double dx, double dy, double cx, double cy,
                                  double r, int start_inside, double* radians) {
  if (!is_start_inside(start_inside)) return 0;
  return give(incidence_angle(Ray{{x, y}, {dx, dy}}, {{cx, cy}, r}, StartInside{start_inside}),
              radians);
}

int segcircle_bounce_off_ray(double x, double y, double dx, double dy, double cx, double cy,
                             double r, segcircle_ray* rest) {
  return give(bounce_off(Ray{{x, y}, {dx, dy}}, {{cx, cy}, r}), rest);
}

void segcircle_bounding_box_ray(double x, double y, double dx, double dy, segcircle_box* box) {
  give(bounding_box(Ray{{x, y}, {dx, dy}}), box);
}

void segcircle_bounding_box_circle(double cx, double cy, double r, segcircle_box* box) {
  give(bounding_box(Circle{{cx, cy}, r}), box);
}
