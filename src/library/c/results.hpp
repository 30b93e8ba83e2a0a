// From the library's answers to the C interface's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "segcircle/motion.hpp"
#include "segcircle/segcircle.h"
#include "segcircle/space.hpp"

namespace segcircle::c {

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

inline bool is_start_inside(int value) {
  return value >= SEGCIRCLE_START_INSIDE_HIT && value <= SEGCIRCLE_START_INSIDE_IGNORE;
}

// Each `put` copies an answer into its C twin, in either dimension.

inline void put(double number, double& out) { out = number; }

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

inline void put(const Relation& relation, segcircle_relation& out) {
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

}  // namespace segcircle::c
